"""What surrounds a build in production: other accounts, other sessions and other runs."""

import re
import shutil
import signal
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import yaml

from support.engines import TARGET
from support.project import ROOT

SERVERS = ("mariadb", "mysql", "postgres")


class Account:
    """A login with no rights but those that a test grants it."""

    def __init__(self, project):
        self.project = project
        self.name, self.password = f"user_{uuid.uuid4().hex[:12]}", uuid.uuid4().hex

    def __enter__(self):
        if TARGET == "postgres":
            self.project.query(f"create user {self.name} password '{self.password}'")
            self.project.query(f"grant usage on schema {self.project.schema} to {self.name}")
        else:
            self.project.query(f"create user {self.name} identified by '{self.password}'")
        return self

    def __exit__(self, *_):
        if TARGET == "postgres":
            self.project.query(f"drop owned by {self.name} cascade")
        self.project.query(f"drop user {self.name}")

    @property
    def env(self):
        """Makes dbt log in as this account."""
        return {"ALSO_BOUGHT_USER": self.name, "DBT_ENV_SECRET_ALSO_BOUGHT_PASSWORD": self.password}

    def grant_select(self, *names):
        for name in names:
            self.project.query(f"grant select on {self.project.table(name)} to {self.name}")

    def open_session(self):
        return open_session(self.project, user=self.name, password=self.password)

    def query(self, sql):
        with self.open_session() as query:
            return query(sql)


@contextmanager
def open_session(project, **login):
    """One lasting connection, as a function from SQL to sorted rows."""
    with closing(project.database.connect(**login)) as connection, closing(connection.cursor()) as cursor:

        def query(sql):
            cursor.execute(sql)
            return sorted(cursor.fetchall(), key=repr) if cursor.description else []

        yield query


def copy_project(directory, models):
    """A copy of the project with this `models:` section, as a host would write it."""
    for name in ("analyses", "macros", "models", "seeds"):
        shutil.copytree(ROOT / name, directory / name, dirs_exist_ok=True)
    settings = yaml.safe_load((ROOT / "dbt_project.yml").read_text())
    settings["models"] = {"also_bought": settings.get("models", {}).get("also_bought", {}) | models}
    (directory / "dbt_project.yml").write_text(yaml.safe_dump(settings))
    return directory


@contextmanager
def repeat_in_background(action):
    """Calls `action` over and over on another thread, and raises what it raised."""
    done = threading.Event()

    def repeat_action():
        while not done.wait(0.05):
            action()

    with ThreadPoolExecutor() as pool:
        future = pool.submit(repeat_action)
        try:
            yield
        finally:
            done.set()
        future.result()


class Run:
    """A dbt process that gets a signal as soon as its debug log has matched each pattern in turn."""

    def __init__(self, project, *arguments, patterns=(), signal_number=signal.SIGSTOP, env=None):
        self.process = project.start("run", "--debug", *arguments, env=env)
        self.lines = []
        self.reached = threading.Event()
        self.watcher = threading.Thread(target=self.watch_output, args=(list(patterns), signal_number), daemon=True)
        self.watcher.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def watch_output(self, patterns, signal_number):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line)
                if patterns and re.search(patterns[0], line):
                    del patterns[0]
                    if not patterns:
                        self.process.send_signal(signal_number)
                        self.reached.set()

    @property
    def output(self):
        return "".join(self.lines)

    def wait_for_patterns(self):
        while not self.reached.wait(0.1):
            assert self.watcher.is_alive() or self.reached.is_set(), self.output[-3000:]

    def finish(self) -> int:
        """Lets a stopped process go on, and gives its exit code."""
        self.process.send_signal(signal.SIGCONT)
        code = self.process.wait(timeout=600)
        self.watcher.join()
        return code
