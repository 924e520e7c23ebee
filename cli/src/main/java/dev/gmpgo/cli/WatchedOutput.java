package dev.gmpgo.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Standard output, remembering a failure that its writer may ignore. It is a FileOutputStream so
 * that a program's children still inherit the descriptor.
 */
final class WatchedOutput extends FileOutputStream {
  private volatile @Nullable IOException failure;

  WatchedOutput() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  /** Throws if any output has been lost. */
  void check() {
    IOException met = failure;
    if (met != null) {
      Console.failUnlessReaderLeft(met);
    }
  }
}
