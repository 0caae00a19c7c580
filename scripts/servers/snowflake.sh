# fakesnow emulates Snowflake by translating its SQL for DuckDB. It accepts any login. It does not implement
# transaction_abort_on_error, which is how DuckDB behaves anyway, so it is told to ignore that parameter.
start_server() {
    launch_server 'Uvicorn running' "$project_directory/.venvs/fakesnow/bin/python" -c '
import functools, importlib, sys, uvicorn
server = importlib.import_module("fakesnow.server")
server.FakeSnow = functools.partial(server.FakeSnow, nop_regexes=[r"(?s).*alter session (un)?set transaction_abort_on_error"])
uvicorn.run(server.create_app(), host="127.0.0.1", port=int(sys.argv[1]), access_log=False)
' "$port"
    export ALSO_BOUGHT_DATABASE=also_bought
}
