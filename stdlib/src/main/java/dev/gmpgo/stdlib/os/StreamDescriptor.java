package dev.gmpgo.stdlib.os;

import dev.gmpgo.runtime.sched.M;
import dev.gmpgo.vm.value.Slice;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A standard stream. Nothing is buffered here, so nothing can be lost or reordered. */
final class StreamDescriptor extends Descriptor {
  private final @Nullable InputStream input;
  private final @Nullable OutputStream output;

  private StreamDescriptor(@Nullable InputStream input, @Nullable OutputStream output) {
    super(input == null && output == null ? NO_FILE : hostFdOf(input, output));
    this.input = input;
    this.output = output;
  }

  static StreamDescriptor reading(InputStream input) {
    return new StreamDescriptor(input, null);
  }

  static StreamDescriptor writing(OutputStream output) {
    return new StreamDescriptor(null, output);
  }

  /** What a number stands for when it is not in use. */
  static StreamDescriptor unused() {
    return new StreamDescriptor(null, null);
  }

  /** Recognises the streams of the process itself, which a child can inherit. */
  private static int hostFdOf(@Nullable InputStream input, @Nullable OutputStream output) {
    try {
      if (input instanceof FileInputStream file && file.getFD() == FileDescriptor.in) {
        return 0;
      }
      FileDescriptor fd = output instanceof FileOutputStream file ? file.getFD() : null;
      return fd == FileDescriptor.out ? 1 : fd == FileDescriptor.err ? 2 : NOT_ON_HOST;
    } catch (IOException noDescriptor) {
      return NOT_ON_HOST;
    }
  }

  @Override
  long read(M m, Slice into) {
    if (input == null || isClosed()) {
      return refusal();
    }
    try {
      return Math.max(0, input.read(into.bytes(), into.offset, into.length));
    } catch (IOException e) {
      return -Errno.of(e);
    }
  }

  @Override
  long write(M m, Slice bytes) {
    if (output == null || isClosed()) {
      return refusal();
    }
    synchronized (output) {
      try {
        output.write(bytes.bytes(), bytes.offset, bytes.length);
        output.flush();
        return bytes.length;
      } catch (IOException e) {
        return -Errno.of(e);
      }
    }
  }

  private long refusal() {
    return isClosed() ? -Errno.CLOSED : -Errno.EBADF;
  }

  /** The streams are their supplier's to close. */
  @Override
  long dispose() {
    return 0;
  }
}
