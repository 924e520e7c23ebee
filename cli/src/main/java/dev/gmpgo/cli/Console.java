package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.stdlib.os.Errno;
import dev.gmpgo.vm.machine.Config;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a command has of its process. The streams are unbuffered, so nothing is lost or reordered.
 *
 * @param errIsTerminal whether a person reads standard error, which the launcher finds out
 */
record Console(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Map<String, String> environment,
    boolean errIsTerminal) {

  static Console ofProcess() {
    return new Console(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        ProcessStart.environment(),
        HostSystem.THIS == HostSystem.WINDOWS
            ? WindowsConsole.prepare()
            : Boolean.getBoolean("gmpgo.errIsTerminal"));
  }

  static Path workingDirectory() {
    return Path.of("").toAbsolutePath();
  }

  /** The world of a program that runs as this process. */
  Config configFor(Invocation invocation) {
    return new Config(
        invocation.osArgs(), environment, workingDirectory(), in, out, err, Config.EVERYTHING);
  }

  Console withStreams(InputStream in, OutputStream out, OutputStream err) {
    return new Console(in, out, err, environment, errIsTerminal);
  }

  void print(String text) {
    print(text.getBytes(UTF_8));
  }

  void print(byte[] bytes) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      failUnlessReaderLeft(e);
    }
  }

  /** A reader that has gone, as after {@code gmpgo disasm | head}, has had all that it wanted. */
  static void failUnlessReaderLeft(IOException failure) {
    if (Errno.of(failure) != Errno.EPIPE) {
      throw new LostOutputException(failure);
    }
  }

  void error(String text) {
    try {
      err.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      // There is nowhere left to say so.
    }
  }

  /** Whether standard error may be coloured: see no-color.org. */
  private boolean errHasColour() {
    return errIsTerminal
        && environment.getOrDefault("NO_COLOR", "").isEmpty()
        && !environment.getOrDefault("TERM", "").equals("dumb");
  }

  void report(CompileException failure) {
    ErrorReport report = new ErrorReport(workingDirectory());
    error(errIsTerminal ? report.annotated(failure, errHasColour()) : report.plain(failure));
  }

  void reportOwnFault(Throwable fault) {
    error(ErrorReport.ofOwnFault(fault, environment));
  }

  /** A command's result could not be written, as on a full disk. */
  static final class LostOutputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    LostOutputException(IOException cause) {
      super("cannot write to standard output: " + cause.getMessage(), cause);
    }
  }
}
