"""Starting and stopping throw-away servers. Each gives the connection that `connect` makes once it is up."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

from tests.support.needs import TOOLS, absent

_PATIENCE = 300
# Short runs start sooner without the optimising compiler.
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _program(name, *folders):
    return shutil.which(name, path=os.pathsep.join(map(str, folders))) or absent(name)


@contextmanager
def _serving(folder, command, connect, prepare=None, **options):
    with (folder / "log").open("w") as log:
        options |= {"stdout": log, "stderr": log, "cwd": folder}
        if prepare and subprocess.run(prepare, check=False, **options).returncode:
            raise RuntimeError((folder / "log").read_text())
        server = subprocess.Popen(command, **options)
    try:
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                connection = connect()
                break
            except Exception as error:
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError((folder / "log").read_text()[-3000:]) from error
                time.sleep(0.3)
        with closing(connection):
            yield connection
    finally:
        server.terminate()
        try:
            server.wait(10)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


def postgres(folder, connect):
    homes = [*sorted(Path("/usr/lib/postgresql").glob("*/bin")), *os.get_exec_path()]
    initdb, server = _program("initdb", *homes), _program("postgres", *homes)
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    if user:
        shutil.chown(folder, user)
    prepare = [
        initdb,
        "-D",
        "data",
        "-U",
        "tester",
        "-A",
        "trust",
        "-E",
        "UTF8",
        "--locale=C.UTF-8",
        "--no-sync",
    ]
    command = [server, "-D", "data", "-k", folder, "-F", "-c", "listen_addresses="]
    return _serving(folder, command, connect, prepare, user=user)


def _mysql_options(folder):
    as_root = ["--user=root"] * (os.geteuid() == 0)
    return ["--no-defaults", f"--datadir={folder / 'data'}", *as_root]


def _mysql_serving(folder):
    return ["--skip-networking", f"--socket={folder / 'socket'}", "--innodb-flush-log-at-trx-commit=0"]


def mariadb(folder, connect):
    server, install = (_program(name, "/usr/sbin", *os.get_exec_path()) for name in ("mariadbd", "mariadb-install-db"))
    prepare = [install, *_mysql_options(folder), "--auth-root-authentication-method=normal", "--skip-test-db"]
    return _serving(folder, [server, *_mysql_options(folder), *_mysql_serving(folder)], connect, prepare)


def mysql(folder, connect):
    command = [_program("mysqld", TOOLS / "mysql/bin"), *_mysql_options(folder)]
    serving = [*command, *_mysql_serving(folder), "--mysqlx=OFF", "--skip-log-bin"]
    return _serving(folder, serving, connect, [*command, "--initialize-insecure"])


def trino(folder, port, connect):
    java, home = _program("java", TOOLS / "trino/bin"), TOOLS / "trino/opt/trino-server"
    (folder / "etc/catalog").mkdir(parents=True)
    (folder / "etc/catalog/memory.properties").write_text("connector.name=memory\n")
    (folder / "plugin").mkdir()
    (folder / "plugin/memory").symlink_to(home / "plugin/memory")
    settings = {
        "coordinator": "true",
        "discovery.uri": f"http://127.0.0.1:{port}",
        "http-server.http.port": port,
        "node.bind-ip": "127.0.0.1",
        "node.internal-address": "127.0.0.1",
        "node.environment": "test",
        "web-ui.enabled": "false",
    }
    (folder / "etc/config.properties").write_text("".join(f"{key}={value}\n" for key, value in settings.items()))
    options = ["-Xmx3G", *QUICK_JVM, "-Djdk.attach.allowAttachSelf=true", "-Dconfig=etc/config.properties"]
    return _serving(folder, [java, *options, "-cp", f"{home}/lib/*", "io.trino.server.TrinoServer"], connect)


@contextmanager
def spark(session_class, folder, master):
    _program("java", *os.get_exec_path())
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.memory": "2g",
        "spark.cores.max": "2",
        "spark.scheduler.minRegisteredResourcesRatio": "1",
        "spark.scheduler.maxRegisteredResourcesWaitingTime": f"{_PATIENCE}s",
        "spark.master.rest.enabled": "false",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.local.dir": str(folder),
        "spark.sql.warehouse.dir": str(folder / "warehouse"),
        "spark.sql.shuffle.partitions": "1",
    }
    with mock.patch.dict(os.environ, SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost"):
        session = session_class.builder.master(master).config(map=settings).getOrCreate()
    try:
        session.sparkContext.setLogLevel("OFF")
        yield session
    finally:
        session.stop()
