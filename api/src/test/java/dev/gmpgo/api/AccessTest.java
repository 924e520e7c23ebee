package dev.gmpgo.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.gmpgo.api.GoOptions.Access;
import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What embedded code can reach of its host, and that the end of a run takes it all back. */
@Timeout(120)
final class AccessTest {
  @TempDir Path folder;

  @Test
  void theNetworkIsClosedUntilItIsOpened() throws Exception {
    String body =
        """
        _, tcp := net.Listen("tcp", "127.0.0.1:0")
        _, udp := net.ListenPacket("udp", "127.0.0.1:0")
        _, name := net.LookupHost("localhost")
        _, unix := net.Listen("unix", "door")
        fmt.Print(denied(tcp), denied(udp), denied(name), denied(unix))
        """;
    assertEquals("true true true true", run(body, Access.FILES, Access.PROCESSES));
    assertEquals("false false false true", run(body, Access.NETWORK));
    assertFalse(Files.exists(folder.resolve("door")));
  }

  @Test
  void processesAreClosedUntilTheyAreOpened() throws Exception {
    String body =
        """
        child := exec.Command("/bin/sh", "-c", "echo ran")
        child.Stdout = os.Stdout
        fmt.Print(denied(child.Run()))
        """;
    assertEquals("true", run(body, Access.FILES, Access.NETWORK));
    assertEquals("ran\nfalse", run(body, Access.FILES, Access.PROCESSES));
  }

  @Test
  void aFatalSignalToItselfEndsOnlyTheProgram() throws Exception {
    String body = "syscall.Kill(os.Getpid(), syscall.SIGTERM); fmt.Print(\"alive\")";
    assertEquals(143, program(body).run(GoOptions.defaults()).exitStatus());
  }

  @Test
  void aProgramHasNoDescriptorsButItsOwn() throws Exception {
    assertEquals(
        "bad file descriptor",
        run("fmt.Print(syscall.Fstat(3, new(syscall.Stat_t)))", Access.FILES));
  }

  @Test
  void locksAndPortsAreFreeOnceARunHasEnded() throws Exception {
    String body =
        """
        file, _ := os.Create("lock")
        listener, _ := net.Listen("tcp", "127.0.0.1:0")
        fmt.Print(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), listener.Addr())
        """;
    run(body, Access.FILES, Access.NETWORK);
    String[] second = run(body, Access.FILES, Access.NETWORK).split(":", -1);
    assertEquals("<nil> 127.0.0.1", second[0]);
    int port = Integer.parseInt(second[1]);
    try (ServerSocket successor = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      assertEquals(port, successor.getLocalPort());
    }
  }

  private String run(String body, Access... opened) throws GoCompileException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    GoOptions options = GoOptions.defaults().withStdout(out).withWorkingDirectory(folder);
    assertEquals(0, program(body).run(options.withAccess(opened)).exitStatus());
    return out.toString(UTF_8);
  }

  private static GoProgram program(String body) throws GoCompileException {
    return GoProgram.compile(
        "main.go",
        """
        package main
        import ("errors"; "fmt"; "net"; "os"; "os/exec"; "syscall")
        var _, _, _ = net.Listen, exec.Command, syscall.Kill
        func denied(err error) bool { return errors.Is(err, os.ErrPermission) }
        """
            + "func main() {\n"
            + body
            + "\n}");
  }
}
