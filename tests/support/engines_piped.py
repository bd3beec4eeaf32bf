"""Engines in a child process, which answers each line of JSON with another. Nothing listens on a socket."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from tests.support.engines_servers import QUICK_JVM
from tests.support.needs import TOOLS, absent

_DRIVERS = Path(__file__).with_name("drivers")


class Refused(Exception):
    """The engine's own error, as against a crash of its process."""


@contextmanager
def _piped(folder, command, **environment):
    """Gives a function that sends its keywords and returns the answer."""
    with (folder / "log").open("w") as log:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        child = subprocess.Popen(command, cwd=folder, env=os.environ | environment, text=True, **pipes)

    def ask(**request):
        print(json.dumps(request, default=str), file=child.stdin, flush=True)
        line = child.stdout.readline()
        if not line:
            raise RuntimeError((folder / "log").read_text()[-3000:])
        answer = json.loads(line)
        if "error" in answer:
            raise Refused(answer["error"])
        return answer

    with child:
        try:
            yield ask
        finally:
            child.kill()


def _python_tool(name):
    python = TOOLS / name / "bin/python"
    return [python, _DRIVERS / f"{name}_driver.py"] if python.exists() else absent(name)


def jpmml(folder):
    if not shutil.which("java"):
        absent("java")
    return _piped(folder, _python_tool("jpmml"), JAVA_TOOL_OPTIONS=" ".join(QUICK_JVM))


def googlesql(folder):
    return _piped(folder, _python_tool("googlesql"))


def hive(folder):
    """Apache Hive, from the jars that come with pyspark, on local MapReduce."""
    pyspark = find_spec("pyspark") or absent("pyspark")
    javac = shutil.which("javac") or absent("A JDK")
    classpath = f"{folder}{os.pathsep}{Path(pyspark.origin).with_name('jars')}/*"
    subprocess.run([javac, "-proc:none", "-cp", classpath, "-d", folder, *_DRIVERS.glob("*.java")], check=True)
    settings = {
        "javax.jdo.option.ConnectionURL": "jdbc:derby:memory:metastore;create=true",
        "datanucleus.schema.autoCreateAll": "true",
        "hive.metastore.schema.verification": "false",
        "hive.metastore.warehouse.dir": folder / "warehouse",
        "hive.exec.scratchdir": folder / "scratch",
        "hive.exec.submit.local.task.via.child": "false",
        "hive.exec.counters.pull.interval": "50",
        "hive.resultset.use.unique.column.names": "false",
        "hive.stats.autogather": "false",
        "hive.cbo.enable": "false",  # the jars have no Calcite
        "hive.auto.convert.join": "false",  # it would start the hadoop command
        "hive.strict.checks.cartesian.product": "false",  # as docs/dialects.md tells users
        "hadoop.tmp.dir": folder / "hadoop",
        "mapreduce.framework.name": "local",
        "mapreduce.jobtracker.staging.root.dir": folder / "staging",
    }
    opened = [f"--add-opens=java.base/java.{name}=ALL-UNNAMED" for name in ("lang", "net", "nio", "util")]
    opened += ["--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED"]
    options = ["-Xmx2G", "-Xss16M", *QUICK_JVM, *opened, f"-Djava.io.tmpdir={folder}", "-Dfile.encoding=UTF-8"]
    arguments = [f"{key}={value}" for key, value in settings.items()]
    return _piped(folder, [Path(javac).with_name("java"), *options, "-cp", classpath, "HiveDriver", *arguments])
