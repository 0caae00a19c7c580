source "$project_directory/scripts/servers/mysql_family.sh"

# Debian has no MySQL, and its `mysqld` is MariaDB, so this one comes from conda-forge.
start_server() {
    local version=${MYSQL_VERSION:-9.6}
    local prefix=$project_directory/.venvs/mysql-$version
    "$project_directory/scripts/conda_install" "$prefix" "mysql-server=$version"
    "$prefix/bin/mysqld" "${data_options[@]}" --initialize-insecure >"$log_path" 2>&1 ||
        exit_with_error 'mysqld --initialize failed'
    local options=(--mysqlx=off)
    if [[ ${MYSQL_MANAGED:-} == 1 ]]; then
        options+=(--sql-require-primary-key --sql-generate-invisible-primary-key --default-storage-engine=MyISAM)
    fi
    launch_mysql_family "$prefix/bin/mysqld" "${options[@]}"
}
