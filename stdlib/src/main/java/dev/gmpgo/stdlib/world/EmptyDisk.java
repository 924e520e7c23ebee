package dev.gmpgo.stdlib.world;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The disk of a world that may not look at the host. It has an empty /tmp, and nothing else. */
public final class EmptyDisk implements Disk {
  private static final List<String> DIRECTORIES = List.of("/", "/tmp");
  private static final int USER_ID = 1000;

  @Override
  public @Nullable Status status(String path) {
    int index = DIRECTORIES.indexOf(path);
    return index < 0
        ? null
        : new Status(1, index + 1L, Status.DIRECTORY | 0755, user(), Instant.EPOCH);
  }

  @Override
  public List<String> names(String directory) {
    return directory.equals("/") ? List.of("tmp") : List.of();
  }

  @Override
  public String target(String link) throws Failure {
    throw Fault.ENOENT.failure();
  }

  @Override
  public void read(String path, long offset, ByteBuffer into) throws Failure {
    throw Fault.ENOENT.failure();
  }

  @Override
  public Mount mount(String directory) {
    return Mount.WRITABLE;
  }

  @Override
  public User user() {
    return new User(USER_ID, USER_ID, Set.of());
  }

  @Override
  public int umask() {
    return 022;
  }

  @Override
  public boolean serves(int port, boolean connections) {
    return false;
  }
}
