package dev.gmpgo.inspect.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A full heap delays a trace, and costs it nothing. */
final class PumpTest {
  private static final Header HEADER = new Header("main.go", true, null);

  @Test
  @Timeout(60)
  void thePumpGoesOnFromWhereMemoryRanOut() throws Exception {
    Starved first = new Starved(Long.MAX_VALUE);
    Starved second = new Starved(2);
    Pump pump = new Pump(List.of(first, second), HEADER, () -> 0);
    pump.start();
    for (long count = 1; count <= 3; count++) {
      pump.add(Kind.PROCS, count);
    }
    second.sawThree.await();
    pump.close(0L, null, null, null, null);
    List<String> once = List.of("begin", "procs 1", "procs 2", "procs 3", "exit -1", "end");
    assertEquals(once, first.calls);
    assertEquals(once, second.calls);
  }

  @Test
  void aLineThatRanOutOfMemoryIsNotWritten() throws IOException {
    Object unaffordable =
        new Object() {
          @Override
          public String toString() {
            throw new OutOfMemoryError();
          }
        };
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    JsonLinesWriter writer = new JsonLinesWriter(file);
    assertThrows(
        OutOfMemoryError.class,
        () -> writer.accept(new Event(Kind.OUTPUT, 7, "x".repeat(100_000), unaffordable)));
    writer.accept(new Event(Kind.OUTPUT, 7, "stdout", "hi"));
    writer.end();
    assertEquals(
        "{\"t\":7,\"event\":\"output\",\"stream\":\"stdout\",\"text\":\"hi\"}\n",
        file.toString(UTF_8));
  }

  @Test
  void anEventThatIsNotCommittedLeavesNoMark() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Staging staging = new Staging(file);
    for (String text : List.of("whole ", "hal", "again")) {
      staging.begin();
      staging.write(text.getBytes(UTF_8));
      if (!text.equals("hal")) {
        staging.commit();
      }
    }
    staging.spill();
    assertEquals("whole again", file.toString(UTF_8));
  }

  @Test
  void noSliceIsRepeatedWhereverMemoryRunsOut() throws IOException {
    String clean = slices(Integer.MAX_VALUE);
    for (int period = 2; period < 6; period++) {
      assertEquals(clean, slices(period));
    }
  }

  /** A trace for Perfetto, whose file runs out of memory at one in so many writes. */
  private static String slices(int period) throws IOException {
    ByteArrayOutputStream file =
        new ByteArrayOutputStream() {
          private int writes;

          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            if (++writes % period == 0) {
              throw new OutOfMemoryError();
            }
            super.write(bytes, offset, length);
          }
        };
    TraceEventWriter writer = new TraceEventWriter(file);
    writer.begin(HEADER);
    for (long g = 1; g <= 200; g++) {
      for (Event event :
          List.of(
              new Event(Kind.CREATE, g, g, 0L, null, "f", null),
              new Event(Kind.RUN, g, g, 0L, 0L, "local"),
              new Event(Kind.END, g, g, 0L))) {
        try {
          writer.accept(event);
        } catch (OutOfMemoryError e) {
          writer.accept(event);
        }
      }
    }
    try {
      writer.end();
    } catch (OutOfMemoryError e) {
      writer.end();
    }
    return file.toString(UTF_8);
  }

  /** Runs out of memory the first time that it is given a certain count. */
  private static final class Starved implements Sink {
    final List<String> calls = new ArrayList<>();
    final CountDownLatch sawThree = new CountDownLatch(1);
    private long failAt;

    Starved(long failAt) {
      this.failAt = failAt;
    }

    @Override
    public void begin(Header header) {
      calls.add("begin");
    }

    @Override
    public void accept(Event event) {
      long count = event.number(Field.COUNT);
      if (count == failAt) {
        failAt = Long.MAX_VALUE;
        throw new OutOfMemoryError();
      }
      calls.add(event.kind.key + " " + count);
      if (count == 3) {
        sawThree.countDown();
      }
    }

    @Override
    public void end() {
      calls.add("end");
    }
  }
}
