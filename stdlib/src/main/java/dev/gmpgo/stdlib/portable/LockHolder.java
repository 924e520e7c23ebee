package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import dev.gmpgo.stdlib.world.Failure;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;

/**
 * A shell that holds a real flock(2) on a file until its input ends, as it does if the JVM dies.
 */
final class LockHolder implements Closeable {
  /** It must outlast a terminal's signals, which the program may survive. */
  private static final String SCRIPT =
      "trap '' HUP INT QUIT TERM; exec 3<\"$1\"; flock -n $2 3; echo $?; read -r _";

  private final Process shell;

  private LockHolder(Process shell) {
    this.shell = shell;
  }

  /** Linux keeps the JDK's kind of lock apart from flock's. On macOS each excludes the other. */
  static boolean isNeededFor(Path file) {
    return System.getProperty("os.name").equals("Linux")
        && file.getFileSystem().equals(FileSystems.getDefault());
  }

  static LockHolder take(Path file, boolean shared) throws IOException, Failure {
    ProcessBuilder builder =
        new ProcessBuilder("/bin/sh", "-c", SCRIPT, "sh", file.toString(), shared ? "-s" : "-x");
    builder.environment().clear(); // So that the shell searches its own default path.
    LockHolder holder = new LockHolder(builder.redirectErrorStream(true).start());
    String status;
    try (BufferedReader output = holder.shell.inputReader()) {
      status = output.readLine();
    }
    if (!"0".equals(status)) {
      holder.close();
      // Any failure but a conflict comes with a message.
      throw ("1".equals(status) ? EAGAIN : EOPNOTSUPP).failure();
    }
    return holder;
  }

  /** The lock is free once this returns. */
  @Override
  public void close() throws IOException {
    shell.getOutputStream().close();
    shell.onExit().join();
  }
}
