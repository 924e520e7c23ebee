package dev.gmpgo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A program in a process of its own, as other processes meet it. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class OwnProcessTest {
  @TempDir Path folder;

  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void endWhatIsLeft() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  void aClosedPipeEndsItAsTheSignalWould() throws Exception {
    Process process = start("\"fmt\"", "for { fmt.Println(\"y\") }");
    try (BufferedReader output = process.inputReader(UTF_8)) {
      assertEquals("y", output.readLine());
    }
    assertEquals(141, process.waitFor());
  }

  @Test
  void itHearsARealSignalAndItsChildInheritsItsStreams() throws Exception {
    Process process =
        start(
            "\"fmt\"; \"os\"; \"os/exec\"; \"os/signal\"; \"syscall\"",
            """
            signals := make(chan os.Signal, 1)
            signal.Notify(signals, syscall.SIGTERM)
            child := exec.Command("sh", "-c", "echo sending; kill -TERM $PPID")
            child.Stdout = os.Stdout
            fmt.Println(child.Run(), <-signals)
            """);
    assertEquals(
        List.of("sending", "<nil> terminated"), process.inputReader(UTF_8).lines().toList());
    assertEquals(0, process.waitFor());
  }

  @Test
  void itsLockExcludesAnotherProcess() throws Exception {
    Process process =
        start(
            "\"fmt\"; \"os\"; \"os/exec\"; \"syscall\"",
            """
            file, _ := os.Create("lock")
            for _, how := range []int{syscall.LOCK_EX, syscall.LOCK_UN} {
              syscall.Flock(int(file.Fd()), how)
              fmt.Println(exec.Command("flock", "--nonblock", file.Name(), "true").Run())
            }
            """);
    assertEquals(List.of("exit status 1", "<nil>"), process.inputReader(UTF_8).lines().toList());
  }

  @Test
  void theJsonServiceAnswersJavaAndRefusesAmbiguousFraming() throws Exception {
    Process process = start(Path.of("../examples/json_service.go").toAbsolutePath());
    URI base = URI.create(process.inputReader(UTF_8).readLine());
    HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    HttpRequest post =
        HttpRequest.newBuilder(base.resolve("/notes"))
            .expectContinue(true)
            .POST(
                HttpRequest.BodyPublishers.fromPublisher(
                    HttpRequest.BodyPublishers.ofString("{\"text\":\"tea\"}")))
            .build();
    assertEquals(201, client.send(post, HttpResponse.BodyHandlers.discarding()).statusCode());
    HttpRequest get = HttpRequest.newBuilder(base.resolve("/notes/2")).build();
    assertEquals(
        "{\"id\":2,\"text\":\"tea\"}\n",
        client.send(get, HttpResponse.BodyHandlers.ofString()).body());

    for (String start : List.of("HTTP/1.1\r\nContent-Length: 5", "HTTP/1.0")) {
      try (Socket socket = new Socket(base.getHost(), base.getPort())) {
        String head = "GET /notes/1 " + start + "\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n";
        socket.getOutputStream().write((head + "0\r\n\r\n").getBytes(UTF_8));
        String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
        assertEquals("HTTP/1.1 400 Bad Request", reply.lines().findFirst().orElseThrow());
      }
    }
  }

  @Test
  void socketsOnNioLoseNothingInSilence() throws Exception {
    Process process =
        start(
            "\"fmt\"; \"io\"; \"net\"; \"strings\"",
            """
            listener, _ := net.Listen("tcp", "127.0.0.1:0")
            client, _ := net.Dial("tcp", listener.Addr().String())
            server, _ := listener.Accept()
            client.Write([]byte("hello"))
            server.Read(make([]byte, 1))
            server.(*net.TCPConn).CloseRead()
            rest, err := io.ReadAll(server)
            fmt.Println(string(rest), err)

            receiver, _ := net.ListenPacket("udp", "127.0.0.1:0")
            sender, _ := net.Dial("udp", receiver.LocalAddr().String())
            _, err = sender.Write(nil)
            fmt.Println(strings.HasSuffix(err.Error(), "operation not supported"))
            """,
            "-Dos.arch=unknown");
    assertEquals(List.of("ello <nil>", "true"), process.inputReader(UTF_8).lines().toList());
  }

  private Process start(String imports, String body, String... javaFlags) throws IOException {
    String text = "package main\nimport (" + imports + ")\nfunc main() {\n" + body + "\n}";
    return start(Files.writeString(folder.resolve("main.go"), text), javaFlags);
  }

  private Process start(Path program, String... javaFlags) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    List<String> command = new ArrayList<>(List.of(java, "-cp", classPath));
    command.addAll(List.of(javaFlags));
    command.addAll(List.of(Main.class.getName(), "run", "--library=builtin", program.toString()));
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    started.add(process);
    return process;
  }
}
