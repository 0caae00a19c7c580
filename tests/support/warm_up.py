"""Imported once by the fork server, so that every forked dbt call inherits loaded modules and filled caches.

The patches only memoize or reorder work. `DbtCall.start` runs dbt without them.
"""

import contextlib
import gc
import hashlib
import json
import marshal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import agate  # noqa: F401
import jinja2
from dbt.cli.main import dbtRunner

from support.engines import TARGET

ROOT = Path(__file__).resolve().parents[2]
BYTECODE_DIRECTORY = ROOT / "target" / "jinja_bytecode"
compile_template = jinja2.Environment.compile


def compile_with_cache(environment, source, *arguments, **options):
    """dbt compiles every model and macro to Python in each invocation. The result depends only on this key."""
    if arguments or options or not isinstance(source, str):
        return compile_template(environment, source, *arguments, **options)
    key = repr((sys.prefix, sys.version, jinja2.__version__, type(environment), source))
    path = BYTECODE_DIRECTORY / hashlib.sha256(key.encode()).hexdigest()
    # A file that another process is still writing raises EOFError.
    with contextlib.suppress(FileNotFoundError, EOFError):
        return marshal.loads(path.read_bytes())
    code = compile_template(environment, source)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(marshal.dumps(code))
    return code


jinja2.Environment.compile = compile_with_cache
# json.dump encodes in Python and json.dumps in C, and each call writes a manifest of several megabytes.
json.dump = lambda value, file, **options: file.write(json.dumps(value, **options))
gc.disable()

# dbt 1.7 has no such switch.
with contextlib.suppress(ImportError):
    from dbt_common.tests import enable_test_caching

    enable_test_caching()

with TemporaryDirectory() as directory:
    paths = ["--project-dir", ROOT, "--profiles-dir", ROOT, "--target-path", directory, "--log-path", directory]
    # The second call reads the first one's result, which warms the code for partial parsing.
    # The static parser would start threads, which a fork cannot inherit.
    for _ in range(2):
        dbtRunner().invoke(["parse", "--no-static-parser", "--quiet", "--target", TARGET, *map(str, paths)])
