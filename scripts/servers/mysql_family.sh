# What MariaDB and MySQL share. --no-defaults keeps the machine's own server out of it.
data_options=(--no-defaults "--datadir=$server_directory/data" "--user=$(id -un)")

launch_mysql_family() {
    cat >"$server_directory/accounts.sql" <<SQL
create user '$user'@'127.0.0.1' identified by '$password';
grant all on *.* to '$user'@'127.0.0.1' with grant option;
alter user 'root'@'localhost' account lock;
SQL
    launch_server 'ready for connections' "$1" "${data_options[@]}" "${@:2}" \
        --bind-address=127.0.0.1 "--port=$port" "--socket=$server_directory/server.sock" --skip-name-resolve \
        "--tmpdir=$server_directory" "--init-file=$server_directory/accounts.sql" --character-set-server=utf8mb4
}
