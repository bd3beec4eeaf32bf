package org.apache.hadoop.hive.llap.io.api;

/** Spark's jars leave out LLAP. Hive asks only whether it runs inside it. */
public class LlapProxy {
    public static boolean isDaemon() {
        return false;
    }
}
