source "$project_directory/scripts/servers/mysql_family.sh"

start_server() {
    local PATH=$PATH:/usr/sbin
    command -v mariadbd >/dev/null || "$project_directory/scripts/apt_install" mariadb-server
    mariadb-install-db "${data_options[@]}" --skip-test-db >"$log_path" 2>&1 || exit_with_error 'mariadb-install-db failed'
    launch_mysql_family mariadbd
}
