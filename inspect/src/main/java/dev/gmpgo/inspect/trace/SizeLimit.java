package dev.gmpgo.inspect.trace;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Stops a file's growth at a number of bytes, of which the last are kept for censuses. */
public final class SizeLimit implements Sink {
  /** A file format. */
  public interface Format {
    Sink open(OutputStream out) throws IOException;
  }

  /** More than a format buffers. */
  private static final int NEAR_BYTES = 1 << 16;

  /** The censuses of a day fit in this. */
  private static final long MOST_RESERVED_BYTES = 300_000;

  private final Counter counter;
  private final Sink format;
  private final long limitBytes;
  private final long detailBytes;
  private boolean reached;

  public SizeLimit(OutputStream out, Format format, long limitBytes) throws IOException {
    this.counter = new Counter(out);
    this.format = format.open(counter);
    this.limitBytes = limitBytes;
    detailBytes = limitBytes - Math.min(limitBytes / 20, MOST_RESERVED_BYTES);
  }

  @Override
  public boolean isFull() {
    return reached;
  }

  @Override
  public void begin(Header header) throws IOException {
    format.begin(header);
  }

  @Override
  public void accept(Event event) throws IOException {
    if (reached && !event.kind.outlastsDetail()) {
      return;
    }
    if (detailBytes - counter.bytes < NEAR_BYTES) {
      format.flush(); // An exact count, so that a seeded trace is always cut at the same event.
    }
    if (event.kind == Kind.EXIT || counter.bytes < (reached ? limitBytes : detailBytes)) {
      format.accept(event);
    } else if (!reached) {
      format.accept(new Event(Kind.TRUNCATED, event.nanos, limitBytes));
      reached = true;
    }
  }

  @Override
  public void flush() throws IOException {
    format.flush();
  }

  @Override
  public void end() throws IOException {
    format.end();
  }

  private static final class Counter extends FilterOutputStream {
    long bytes;

    Counter(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] data, int offset, int length) throws IOException {
      bytes += length;
      out.write(data, offset, length);
    }
  }
}
