package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.ProgramSources;
import dev.gmpgo.inspect.trace.Header;
import dev.gmpgo.inspect.trace.JsonLinesWriter;
import dev.gmpgo.inspect.trace.Narrator;
import dev.gmpgo.inspect.trace.PageWriter;
import dev.gmpgo.inspect.trace.Recorder;
import dev.gmpgo.inspect.trace.Sentences;
import dev.gmpgo.inspect.trace.Sink;
import dev.gmpgo.inspect.trace.SizeLimit;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.inspect.trace.TraceEventWriter;
import dev.gmpgo.inspect.trace.TraceFiles;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.machine.Ending;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code --trace} and {@code --explain} add to a run. */
final class Tracing {
  static final String FORMATS = "FILE.html to view, FILE.jsonl to keep or FILE.json for Perfetto";
  private static final long DEFAULT_LIMIT_MEGABYTES = 1000;

  /** A page is packed, and a browser must hold all of it: this is some millions of events. */
  private static final long PAGE_LIMIT_MEGABYTES = 12;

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
    this.limitMegabytes = limitMegabytes(flags, flags.value("--trace").endsWith(".html"));
    this.format = flags.has("--trace") ? formatOf(flags) : null;
  }

  static void define(CommandSpec spec) {
    Flags.toggle(spec, "--explain", "Narrate every decision of the scheduler on standard error.");
    Flags.value(spec, "--trace", "FILE", "Record the scheduler: " + FORMATS + ".");
    defineLimit(spec);
  }

  /** Null if the flags ask for neither. */
  static @Nullable Tracing of(Flags flags, Console console) {
    return flags.has("--trace") || flags.has("--explain") ? new Tracing(flags, console) : null;
  }

  static void defineLimit(CommandSpec spec) {
    String defaults = DEFAULT_LIMIT_MEGABYTES + ", or " + PAGE_LIMIT_MEGABYTES + " for a page";
    Flags.value(
        spec, "--trace-limit", "MB", "Write no more than this (default: " + defaults + ").");
  }

  static long limitMegabytes(Flags flags, boolean isPage) {
    if (flags.has("--trace-limit")) {
      return flags.number("--trace-limit", 1, Long.MAX_VALUE / MEGABYTE);
    }
    return isPage ? PAGE_LIMIT_MEGABYTES : DEFAULT_LIMIT_MEGABYTES;
  }

  static SizeLimit limited(OutputStream file, SizeLimit.Format format, long megabytes)
      throws IOException {
    return new SizeLimit(new BufferedOutputStream(file, 1 << 16), format, megabytes * MEGABYTE);
  }

  static void reportLimit(SizeLimit file, long megabytes, Console console) {
    if (file.isFull()) {
      console.error(
          "gmpgo: the trace stops at "
              + megabytes
              + " MB, but for totals; --trace-limit raises that\n");
    }
  }

  private static SizeLimit.Format formatOf(Flags flags) {
    String name = flags.value("--trace");
    if (name.endsWith(".jsonl")) {
      return JsonLinesWriter::new;
    } else if (name.endsWith(".json")) {
      return TraceEventWriter::new;
    } else if (name.endsWith(".html")) {
      return PageWriter::new;
    }
    throw flags.misuse("--trace needs " + FORMATS + ", not '" + name + "'");
  }

  /** Has {@code options} record the run, and returns the streams for the program to use. */
  Console start(Invocation invocation, Executable program, Options options) {
    boolean hasPs = options.model() == Options.Model.GMP;
    Header header = new Header(invocation.osArgs().get(0), hasPs, options.seed());
    Console streams = start(header, new ProgramSources(program));
    options.events(recorder()).syncEvents(followsThings() ? recorder().things() : null);
    return streams;
  }

  /** Likewise, for a caller that gives {@link #recorder} to the runtime itself. */
  Console start(Header header, Sources sources) {
    List<Sink> sinks = new ArrayList<>();
    if (format != null) {
      file = open(format);
      sinks.add(file);
    }
    boolean explains = flags.has("--explain");
    if (explains) {
      sinks.add(
          new Narrator(new OutputStreamWriter(console.err(), UTF_8), e -> !Sentences.isDetail(e)));
    }
    recorder = new Recorder(header, sources, sinks);
    Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
    return console.withStreams(
        console.in(),
        recorder.tee(console.out(), "stdout", explains),
        recorder.tee(console.err(), "stderr", explains));
  }

  /** Whether the trace has channels and locks, which a narration alone goes without. */
  boolean followsThings() {
    return format != null;
  }

  Recorder recorder() {
    return Objects.requireNonNull(recorder);
  }

  /** Completes the trace. Returns the status to exit with, which is not 0 if that failed. */
  int finish(int status) {
    try {
      recorder().close(status);
    } catch (IOException e) {
      console.error("gmpgo: cannot write the trace: " + e.getMessage() + "\n");
      return status == 0 ? UNWRITTEN : status;
    }
    if (file != null) {
      reportLimit(file, limitMegabytes, console);
    }
    return status;
  }

  /** Likewise, after a run. The race detector may have changed its status. */
  int finish(int status, Ending ending) {
    recorder().ended(ending);
    if (ending.kind() == Ending.Kind.EXIT && status != ending.status()) {
      recorder().failed("race", "");
    }
    return finish(status);
  }

  private void interrupt() {
    try {
      recorder().close(null);
    } catch (IOException e) {
      // Reported already, or the user has given up on this run.
    }
  }

  private SizeLimit open(SizeLimit.Format format) {
    try {
      return limited(TraceFiles.create(flags.value("--trace")), format, limitMegabytes);
    } catch (IOException e) {
      throw flags.misuse("cannot write " + e.getMessage());
    }
  }
}
