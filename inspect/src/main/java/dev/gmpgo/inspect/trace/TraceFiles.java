package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Opens the file for a trace, which replaces nothing but an earlier trace. */
public final class TraceFiles {
  private static final int HEAD_BYTES = 1024;

  private TraceFiles() {}

  /** The message of what it throws begins with the name. */
  public static OutputStream create(String name) throws IOException {
    File file = new File(name);
    if (file.isFile() && file.length() > 0 && !isTrace(file)) {
      throw new IOException(name + ": it exists and is not a trace; remove or rename it");
    }
    return new FileOutputStream(file);
  }

  private static boolean isTrace(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
      return head.startsWith(JsonLinesWriter.START)
          || head.startsWith(TraceEventWriter.START)
          || head.contains(PageWriter.MARK);
    }
  }
}
