# A session runs inside each dbt process, so there is only configuration to prepare.
# Its embedded metastore admits one process at a time.
start_server() {
    command -v java >/dev/null || "$project_directory/scripts/apt_install" default-jre-headless
    cat >"$server_directory/spark-defaults.conf" <<CONF
spark.driver.host 127.0.0.1
spark.driver.bindAddress 127.0.0.1
spark.driver.memory 4g
spark.driver.extraJavaOptions -Dderby.system.home=$server_directory
spark.ui.enabled false
spark.ui.showConsoleProgress false
spark.log.level ERROR
spark.local.dir $server_directory
spark.sql.shuffle.partitions $(getconf _NPROCESSORS_ONLN)
spark.sql.warehouse.dir $server_directory/warehouse
spark.hadoop.hive.exec.scratchdir $server_directory/hive
spark.hadoop.javax.jdo.option.ConnectionURL jdbc:derby:;databaseName=$server_directory/metastore;create=true
CONF
    export SPARK_CONF_DIR=$server_directory SPARK_LOCAL_IP=127.0.0.1
}
