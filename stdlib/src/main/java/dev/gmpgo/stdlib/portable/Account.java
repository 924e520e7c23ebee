package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.User;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whom the JVM runs as, and where. */
public final class Account {
  private static final int USUAL_UMASK = 022;

  /** Go's ids for a user of Windows. */
  private static final User NOBODY = new User(-1, -1, Set.of());

  private Account() {}

  public static User user() {
    if (!Facts.hasModes(FileSystems.getDefault())) {
      return NOBODY;
    }
    try {
      // By reflection, since a class on the JVM's boot path cannot name it.
      Class<?> type =
          ClassLoader.getPlatformClassLoader().loadClass("com.sun.security.auth.module.UnixSystem");
      Object unix = type.getConstructor().newInstance();
      // Without a name, as is usual in a container, the JDK gives root's ids.
      if (type.getMethod("getUsername").invoke(unix) != null) {
        Set<Integer> groups = new HashSet<>();
        if (type.getMethod("getGroups").invoke(unix) instanceof long[] all) {
          Arrays.stream(all).forEach(group -> groups.add((int) group));
        }
        long id = (Long) type.getMethod("getUid").invoke(unix);
        long group = (Long) type.getMethod("getGid").invoke(unix);
        return new User((int) id, (int) group, groups);
      }
    } catch (ReflectiveOperationException | LinkageError trimmedJdk) {
      // A new file tells nearly as much.
    }
    return Probe.FILE == null ? NOBODY : new User(Probe.FILE.owner(), Probe.FILE.group(), Set.of());
  }

  static int umask() {
    return Probe.FILE == null ? USUAL_UMASK : ~Probe.FILE.mode() & 0777;
  }

  public static String hostName() throws Failure {
    try {
      // The JDK's own way looks the name up, which may be slow and may fail.
      Path setting = Path.of("/proc/sys/kernel/hostname");
      return Files.exists(setting)
          ? Files.readAllLines(setting, ISO_8859_1).get(0)
          : InetAddress.getLocalHost().getHostName();
    } catch (IOException e) {
      throw EOPNOTSUPP.failure();
    }
  }

  /** What becomes of a file that is made with every permission. */
  private static final class Probe {
    static final @Nullable Facts FILE = make();

    private static @Nullable Facts make() {
      try {
        Path file =
            Files.createTempFile(
                "gmpgo",
                "",
                PosixFilePermissions.asFileAttribute(EnumSet.allOf(PosixFilePermission.class)));
        Facts facts = Facts.read(file);
        Files.delete(file);
        return facts;
      } catch (IOException | UnsupportedOperationException e) {
        return null;
      }
    }
  }
}
