package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EADDRINUSE;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.gmpgo.stdlib.world.Disk;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Status;
import dev.gmpgo.stdlib.world.User;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The explorer's view of a host, through the JDK. Its world has one root, so on Windows that holds
 * the drives, as {@code /C:}, and {@code /dev/null}.
 */
public final class JdkDisk implements Disk {
  /** Linux's numbers, by which the world knows the devices that it models. */
  private static final Map<String, Integer> DEVICES =
      Map.of(StandIn.NULL, 0x103, "/dev/zero", 0x105, "/dev/random", 0x108, "/dev/urandom", 0x109);

  private final Names names;

  /** Each is asked about once, so that a run sees one host. */
  private final Map<Integer, Boolean> served = new HashMap<>();

  /** The path by which each file was first met, by that in lower case and the file's id. */
  private final Map<Spelling, String> spellings = new HashMap<>();

  private record Spelling(String folded, Facts.Id id) {}

  public JdkDisk(FileSystem system) {
    names = new Names(system);
  }

  /** The world's name for what a program calls {@code name}. */
  public static String toWorld(FileSystem system, String name) {
    Names names = new Names(system);
    String slashed = names.slashed(name);
    return names.hasDrive(slashed) ? "/" + slashed : slashed;
  }

  /** The inverse of {@link #toWorld}. */
  public static String toProgram(FileSystem system, String name) {
    boolean hasDrive = Names.isWindows(system) && name.startsWith("/") && name.startsWith(":", 2);
    return !hasDrive ? name : name.substring(1) + (name.length() == 3 ? "/" : "");
  }

  private Path pathOf(String name) throws Failure {
    return names.toPath(toProgram(names.system, name));
  }

  private boolean isMadeUp(String path) {
    return names.isWindows && !path.startsWith(":", 2);
  }

  @Override
  public @Nullable Status status(String path) throws Failure {
    Integer device = DEVICES.get(path);
    if (device != null) {
      return new Status(Facts.madeUp(Facts.DEVICE | 0666, device, device, 0).asStat());
    } else if (isMadeUp(path)) {
      boolean exists = path.equals("/") || path.equals("/dev");
      return exists
          ? new Status(Facts.madeUp(Facts.DIRECTORY | 0555, path.length(), 0, 0).asStat())
          : null;
    }
    try {
      Path real = pathOf(path);
      Facts facts = Facts.read(real, NOFOLLOW_LINKS);
      // Where the host ignores case, the world would make two files of one.
      Spelling spelling = new Spelling(real.toString().toLowerCase(Locale.ROOT), facts.id());
      if (!spellings.computeIfAbsent(spelling, first -> path).equals(path)) {
        throw Failure.unmodelled("use " + real + " under two spellings");
      }
      return new Status(facts.asStat());
    } catch (NoSuchFileException e) {
      return null;
    } catch (IOException e) {
      throw Causes.of(e, EIO).failure();
    }
  }

  @Override
  public List<String> names(String directory) throws Failure {
    if (isMadeUp(directory)) {
      throw Failure.unmodelled("list " + directory + ", which Windows lacks");
    }
    return OpenedFolder.namesIn(pathOf(directory)).stream().map(names::nameOf).toList();
  }

  @Override
  public String target(String link) throws Failure {
    Path path = pathOf(link);
    return toWorld(names.system, new FileTree(path).target(new Location(path, false)));
  }

  @Override
  public void read(String path, long offset, ByteBuffer into) throws Failure {
    try (FileChannel file = FileChannel.open(pathOf(path))) {
      file.position(offset);
      for (int count = 1; into.hasRemaining() && count > 0; ) {
        ByteBuffer part = Opened.bounded(into);
        count = file.read(part);
        into.position(into.position() + part.position());
      }
    } catch (IOException e) {
      // The world's own checks have passed, so the program would have got further.
      throw Failure.unmodelled("need " + pathOf(path) + ", which cannot be read");
    }
  }

  @Override
  public Mount mount(String directory) {
    return directory.equals("/proc") || directory.equals("/sys") ? Mount.KERNEL : Mount.WRITABLE;
  }

  @Override
  public User user() {
    return Facts.hasModes(names.system) ? Account.user() : new User(-1, -1, Set.of());
  }

  @Override
  public int umask() {
    return Account.umask();
  }

  @Override
  public boolean serves(int port, boolean connections) {
    return served.computeIfAbsent(
        connections ? port : -port,
        key ->
            isTaken(new InetSocketAddress(port), connections)
                || isTaken(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), port), connections));
  }

  /** The only way to tell is to take it for a moment, which two runs must not do at once. */
  private static synchronized boolean isTaken(SocketAddress address, boolean connections) {
    try (NetworkChannel probe = connections ? SocketChannel.open() : DatagramChannel.open()) {
      // On Unix, this sees past the connections that have lately been closed.
      boolean isWindows = Names.isWindows(FileSystems.getDefault());
      probe.setOption(StandardSocketOptions.SO_REUSEADDR, connections && !isWindows).bind(address);
      return false;
    } catch (IOException e) {
      return Causes.of(e, EIO) == EADDRINUSE;
    }
  }
}
