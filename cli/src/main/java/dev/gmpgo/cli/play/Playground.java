package dev.gmpgo.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gmpgo.cli.repl.WholeFiles;
import dev.gmpgo.inspect.trace.PageWriter;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The playground's server, on loopback. */
public final class Playground implements AutoCloseable {
  private static final int MOST_REQUEST_BYTES = 4_000_000;

  /**
   * The viewer inherits this, and its script and style are inline. Nothing is fetched from afar.
   */
  private static final String POLICY =
      "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline';"
          + " connect-src 'self'; frame-src blob:; img-src data:; base-uri 'none'; form-action 'none'";

  private static final String CODEMIRROR = "/META-INF/resources/webjars/codemirror/5.65.16/";

  /** By path, all the resources that are served. */
  private static final Map<String, String> FILES =
      Map.of(
          "", "page.html",
          "play.css", "play.css",
          "drafts.js", "drafts.js",
          "editor.js", "editor.js",
          "frame.js", "frame.js",
          "server.js", "server.js",
          "play.js", "play.js",
          "codemirror.css", CODEMIRROR + "lib/codemirror.css",
          "codemirror.js", CODEMIRROR + "lib/codemirror.js",
          "go.js", CODEMIRROR + "mode/go/go.js");

  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  private final @Nullable EditedFile file;
  private final Drafts drafts;
  private final HttpServer server;
  private final Gate gate;
  private final Supervisor supervisor;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /**
   * Starts serving. The message of what it throws is for the user.
   *
   * @param port 0 for any that is free
   * @param environment says where to keep unsaved edits
   */
  public Playground(@Nullable Path edited, int port, Map<String, String> environment)
      throws IOException {
    drafts = new Drafts(environment);
    try {
      file = edited == null ? null : new EditedFile(edited);
    } catch (IOException e) {
      throw new IOException("cannot edit " + edited + ": " + WholeFiles.reason(e), e);
    }
    try {
      server =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (IOException e) {
      throw new IOException("cannot listen on port " + port + ": " + WholeFiles.reason(e), e);
    }
    gate = new Gate(server.getAddress().getPort());
    supervisor = new Supervisor();
    server.createContext("/", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  /** With its secret. */
  public String address() {
    return gate.address();
  }

  @Override
  public void close() {
    server.stop(0);
    supervisor.close();
    threads.shutdownNow();
  }

  private void serve(HttpExchange request) throws IOException {
    try (request) {
      String path = gate.admit(request);
      if (path == null) {
        send(request, 403, "text/plain", "Open the address that gmpgo play has printed.\n");
      } else if (request.getRequestMethod().equals("POST")) {
        post(request, path);
      } else if (path.equals("programs")) {
        send(request, 200, "application/json", programs());
      } else if (path.equals("viewer")) {
        send(request, 200, "text/plain", PageWriter.viewer());
      } else {
        sendFile(request, FILES.get(path));
      }
    }
  }

  private String programs() throws IOException {
    List<Map<String, ?>> programs = new ArrayList<>(Menu.entries());
    try {
      if (file != null) {
        programs.add(0, file.entry());
      }
      return Json.of(Map.of("programs", programs));
    } catch (IOException e) {
      String message = "Cannot read the file: " + WholeFiles.reason(e) + ".";
      return Json.of(Map.of("programs", programs, "message", message));
    }
  }

  private void post(HttpExchange request, String path) throws IOException {
    byte[] bytes = request.getRequestBody().readNBytes(MOST_REQUEST_BYTES + 1);
    if (bytes.length > MOST_REQUEST_BYTES) {
      send(request, 413, "application/json", Json.message("The program is too long."));
      return;
    }
    try {
      send(request, 200, "application/json", answer(path, new String(bytes, UTF_8)));
    } catch (IllegalArgumentException e) {
      send(request, 400, "application/json", Json.message(String.valueOf(e.getMessage())));
    }
  }

  private String answer(String path, String body) throws IOException {
    if (path.equals("job") && body.lines().count() == 1 && body.contains("=")) {
      return supervisor.perform(body.strip());
    } else if (path.equals("stop")) {
      supervisor.stop();
      return "{}";
    } else if (path.equals("save") && file != null) {
      Form form = Form.parse(body);
      return file.save(form.source(), form.text("base"));
    } else if (path.equals("draft") || path.equals("keep")) {
      return draft(Form.parse(body), path.equals("keep"));
    }
    throw new IllegalArgumentException("There is no such request.");
  }

  private String draft(Form form, boolean changes) {
    String key = form.text("key");
    boolean isOfFile = file != null && key.equals(file.key());
    if (!isOfFile && !Menu.has(key)) {
      throw new IllegalArgumentException("There is no such program.");
    }
    try {
      return Json.of(
          changes
              ? drafts.keep(key, form.text("text"), form.text("base"), form.text("version"))
              : drafts.load(key));
    } catch (IOException e) {
      return Json.message(
          "Cannot keep edits in " + drafts.folder() + ": " + WholeFiles.reason(e) + ".");
    }
  }

  private static void sendFile(HttpExchange request, @Nullable String name) throws IOException {
    if (name == null) {
      send(request, 404, "text/plain", "There is no such page.\n");
      return;
    }
    String type = Objects.requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
    try (InputStream in = Objects.requireNonNull(Playground.class.getResourceAsStream(name))) {
      send(request, 200, type, new String(in.readAllBytes(), UTF_8));
    }
  }

  private static void send(HttpExchange request, int status, String type, String text)
      throws IOException {
    Headers headers = request.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Content-Security-Policy", POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("X-Frame-Options", "DENY");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    byte[] body = text.getBytes(UTF_8);
    request.sendResponseHeaders(status, body.length);
    request.getResponseBody().write(body);
  }
}
