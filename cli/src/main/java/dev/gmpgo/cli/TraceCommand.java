package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.inspect.trace.BadTraceException;
import dev.gmpgo.inspect.trace.Consistency;
import dev.gmpgo.inspect.trace.PageWriter;
import dev.gmpgo.inspect.trace.Sink;
import dev.gmpgo.inspect.trace.Story;
import dev.gmpgo.inspect.trace.Subject;
import dev.gmpgo.inspect.trace.Summary;
import dev.gmpgo.inspect.trace.TraceFiles;
import dev.gmpgo.inspect.trace.TraceReader;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo trace}. */
final class TraceCommand implements Command {
  private static final int FAILED = 1;

  @Override
  public String name() {
    return "trace";
  }

  @Override
  public String summary() {
    return "Explain a trace that run --trace FILE.jsonl recorded.";
  }

  @Override
  public List<String> examples() {
    return List.of("trace view run.jsonl", "trace summary run.jsonl", "trace why run.jsonl G17");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.usageMessage()
        .description(
            "  view FILE       Writes the viewer, a page that works offline, as FILE.html.",
            "  summary FILE    Totals, scheduling latency, and the cause of every thread.",
            "  why FILE NAME   The story of one goroutine, thread or P, such as G17, M5 or P0.",
            "  check FILE      Replays the trace, and exits with 1 if it contradicts itself.");
    Tracing.defineLimit(spec);
    Flags.words(spec, "ACTION FILE [NAME]", "1..*", "One of the above.");
  }

  @Override
  public int execute(Flags flags, Console console) {
    List<String> words = flags.words();
    String action = words.get(0);
    int operands =
        switch (action) {
          case "view", "summary", "check" -> 1;
          case "why" -> 2;
          default -> throw flags.misuse("unknown action " + action);
        };
    if (words.size() != operands + 1) {
      throw flags.misuse(action + " needs a file" + (operands > 1 ? " and a name" : ""));
    }
    String file = words.get(1);
    try {
      return switch (action) {
        case "summary" -> summarise(file, console);
        case "view" -> view(file, Tracing.limitMegabytes(flags, true), console);
        case "check" -> check(file, console);
        default -> tell(file, words.get(2), flags, console);
      };
    } catch (FileNotFoundException e) {
      console.error("gmpgo: cannot open " + e.getMessage() + "\n");
    } catch (IOException e) {
      String subject = e instanceof BadTraceException ? file + ": " : "";
      console.error("gmpgo: " + subject + e.getMessage() + "\n");
    }
    return FAILED;
  }

  /** The page is made in memory, so that a bad trace costs nobody an older page. */
  private static int view(String file, long megabytes, Console console) throws IOException {
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    Tracing.reportLimit(
        read(file, Tracing.limited(page, PageWriter::new, megabytes)), megabytes, console);
    String name = file.replaceFirst("\\.jsonl$", "") + ".html";
    try (OutputStream out = TraceFiles.create(name)) {
      page.writeTo(out);
    } catch (IOException e) {
      throw new IOException("cannot write " + e.getMessage(), e);
    }
    console.print("Open " + name + " in a browser.\n");
    return 0;
  }

  private static int summarise(String file, Console console) throws IOException {
    console.print(read(file, new Summary()).text());
    return 0;
  }

  private static int check(String file, Console console) throws IOException {
    console.print(read(file, new Consistency()).events() + " events, all consistent\n");
    return 0;
  }

  private static int tell(String file, String name, Flags flags, Console console)
      throws IOException {
    Subject subject = Subject.named(name);
    if (subject == null) {
      throw flags.misuse("why needs a name such as G17, M5 or P0, not '" + name + "'");
    }
    if (!read(file, new Story(new OutputStreamWriter(console.out(), UTF_8), subject)).isEmpty()) {
      return 0;
    }
    console.error("gmpgo: " + file + " says nothing of " + name + "\n");
    return FAILED;
  }

  private static <S extends Sink> S read(String file, S sink) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      TraceReader.read(in, sink);
    }
    return sink;
  }
}
