package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.ProgramSources;
import dev.gmpgo.inspect.trace.Header;
import dev.gmpgo.inspect.trace.JsonLinesWriter;
import dev.gmpgo.inspect.trace.Narrator;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.inspect.trace.Sink;
import dev.gmpgo.inspect.trace.SizeLimit;
import dev.gmpgo.inspect.trace.TraceEventWriter;
import dev.gmpgo.runtime.Options;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code --trace} and {@code --explain} add to a run. */
final class Tracing {
  static final String FORMATS = "FILE.jsonl for gmpgo trace, FILE.json for Perfetto";
  static final long DEFAULT_LIMIT_MEGABYTES = 1000;

  private static final long MEGABYTE = 1_000_000;
  private static final int UNWRITTEN = 1;

  private final Flags flags;
  private final Console console;
  private final long limitMegabytes;
  private final SizeLimit.@Nullable Format format;
  private @Nullable SizeLimit file;
  private @Nullable Recorder recorder;

  private Tracing(Flags flags, Console console) {
    this.flags = flags;
    this.console = console;
    this.limitMegabytes =
        flags.has("--trace-limit")
            ? flags.number("--trace-limit", 1, Long.MAX_VALUE / MEGABYTE)
            : DEFAULT_LIMIT_MEGABYTES;
    this.format = flags.has("--trace") ? formatOf(flags) : null;
  }

  /** Null if the flags ask for neither. */
  static @Nullable Tracing of(Flags flags, Console console) {
    return flags.has("--trace") || flags.has("--explain") ? new Tracing(flags, console) : null;
  }

  private static SizeLimit.Format formatOf(Flags flags) {
    String name = flags.value("--trace");
    if (name.endsWith(".jsonl")) {
      return JsonLinesWriter::new;
    } else if (name.endsWith(".json")) {
      return TraceEventWriter::new;
    }
    throw flags.misuse("--trace needs " + FORMATS + ", not '" + name + "'");
  }

  /** Has {@code options} record the run, and returns the streams for the program to use. */
  Console start(Invocation invocation, Executable program, Options options) {
    List<Sink> sinks = new ArrayList<>();
    if (format != null) {
      file = open(format);
      sinks.add(file);
    }
    boolean explains = flags.has("--explain");
    if (explains) {
      sinks.add(new Narrator(new OutputStreamWriter(console.err(), UTF_8), event -> true));
    }
    boolean hasPs = options.model() == Options.Model.GMP;
    Header header = new Header(invocation.osArgs().get(0), hasPs, options.seed());
    recorder = new Recorder(header, new ProgramSources(program), sinks);
    options.events(recorder);
    Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
    return console.withStreams(
        console.in(),
        recorder.tee(console.out(), "stdout", explains),
        recorder.tee(console.err(), "stderr", explains));
  }

  /** Completes the trace. Returns the status to exit with, which is not 0 if that failed. */
  int finish(int status) {
    try {
      Objects.requireNonNull(recorder).close(status);
    } catch (IOException e) {
      console.error("gmpgo: cannot write the trace: " + e.getMessage() + "\n");
      return status == 0 ? UNWRITTEN : status;
    }
    if (file != null && file.wasReached()) {
      console.error(
          "gmpgo: the trace stops at " + limitMegabytes + " MB; --trace-limit raises that\n");
    }
    return status;
  }

  private void interrupt() {
    try {
      Objects.requireNonNull(recorder).close(null);
    } catch (IOException e) {
      // Reported already, or the user has given up on this run.
    }
  }

  private SizeLimit open(SizeLimit.Format format) {
    try {
      FileOutputStream out = new FileOutputStream(flags.value("--trace"));
      return new SizeLimit(
          new BufferedOutputStream(out, 1 << 16), format, limitMegabytes * MEGABYTE);
    } catch (IOException e) {
      throw flags.misuse("cannot write " + e.getMessage());
    }
  }
}
