package dev.gmpgo.api.fuzz;

import dev.gmpgo.inspect.trace.BadTraceException;
import dev.gmpgo.inspect.trace.Consistency;
import dev.gmpgo.inspect.trace.Narrator;
import dev.gmpgo.inspect.trace.PageWriter;
import dev.gmpgo.inspect.trace.Sink;
import dev.gmpgo.inspect.trace.Subject;
import dev.gmpgo.inspect.trace.Summary;
import dev.gmpgo.inspect.trace.TraceReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.List;

/** A stored trace, read as each action of {@code gmpgo trace} reads it. */
final class TraceTarget implements Target {
  @Override
  public List<byte[]> seeds() throws IOException {
    return Target.files("cli/src/test/resources/traces", ".jsonl");
  }

  @Override
  public boolean accepts(byte[] input) throws IOException {
    List<Sink> sinks =
        List.of(
            new Summary(),
            new Narrator(Writer.nullWriter(), event -> true),
            new Narrator(Writer.nullWriter(), Subject.named("G2")),
            new PageWriter(OutputStream.nullOutputStream()),
            new Consistency());
    try {
      for (Sink sink : sinks) {
        TraceReader.read(new ByteArrayInputStream(input), sink);
      }
      return true;
    } catch (BadTraceException e) {
      return false;
    }
  }
}
