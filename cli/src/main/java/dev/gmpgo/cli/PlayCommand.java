package dev.gmpgo.cli;

import dev.gmpgo.cli.play.Playground;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo play}. */
final class PlayCommand implements Command {
  private static final int MOST_PORT = 65535;

  @Override
  public String name() {
    return "play";
  }

  @Override
  public String summary() {
    return "Edit, run and explore a program in the browser, beside the viewer.";
  }

  @Override
  public List<String> examples() {
    return List.of("play", "play examples/bugs/transfer.go");
  }

  @Override
  public void define(CommandSpec spec) {
    Flags.value(spec, "--port", "N", "Listen on this port of 127.0.0.1 (default: any free one).");
    Flags.words(spec, "[FILE]", "0..*", "A Go file to edit. It is written only when you save.");
  }

  @Override
  public int execute(Flags flags, Console console) {
    List<String> words = flags.words();
    if (words.size() > 1 || (words.size() == 1 && !words.get(0).endsWith(".go"))) {
      throw flags.misuse("it edits one file, whose name ends in .go");
    }
    int port = flags.has("--port") ? (int) flags.number("--port", 1, MOST_PORT) : 0;
    // Otherwise a reply's body waits some 40 ms for the browser to acknowledge its head.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try (Playground playground =
        new Playground(
            words.isEmpty() ? null : Path.of(words.get(0)), port, console.environment())) {
      Runtime.getRuntime().addShutdownHook(new Thread(playground::close));
      console.print(playground.address() + "\n");
      console.error("Open that address in a browser, and keep it to yourself. Ctrl-C ends it.\n");
      new CountDownLatch(1).await();
    } catch (IOException e) {
      console.error("gmpgo play: " + e.getMessage() + "\n");
      return 1;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
