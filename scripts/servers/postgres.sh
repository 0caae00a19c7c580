# TERM would wait for every client to disconnect.
stop_signal=INT

start_server() {
    local version=${POSTGRES_VERSION:-18} as_owner=(env)
    local prefix=$project_directory/.venvs/postgres-$version
    echo "$password" >"$server_directory/password"
    if ((EUID == 0)); then
        # PostgreSQL refuses to run as root, and `nobody` may be unable to enter root's directories.
        chown -R nobody "$server_directory"
        as_owner=(setpriv --reuid=nobody "--regid=$(id -g nobody)" --clear-groups)
        "${as_owner[@]}" test -x "$project_directory" || prefix=$server_directory/programs
    fi
    "$project_directory/scripts/conda_install" "$prefix" "postgresql=$version"
    "${as_owner[@]}" "$prefix/bin/initdb" "--pgdata=$server_directory/data" "--username=$user" \
        "--pwfile=$server_directory/password" --auth=scram-sha-256 --encoding=UTF8 --locale=C.UTF-8 >"$log_path" 2>&1 ||
        exit_with_error 'initdb failed'
    launch_server 'ready to accept connections' \
        "${as_owner[@]}" "$prefix/bin/postgres" -D "$server_directory/data" -h 127.0.0.1 -p "$port" -k "$server_directory"
    export ALSO_BOUGHT_DATABASE=postgres
}
