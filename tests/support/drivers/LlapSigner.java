package org.apache.hadoop.hive.llap.security;

/** Spark's jars leave out LLAP. Hive never uses it here, but hangs unless it can load this name. */
public interface LlapSigner {
    interface Signable {}
}
