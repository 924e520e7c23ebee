package dev.gmpgo.stdlib.world;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real host, to look at. Each path is absolute, and passes through no symbolic link. */
public interface Disk {
  /** Of a link itself; null if there is no such file. */
  @Nullable Status status(String path) throws Failure;

  /** Without "." and "..". */
  List<String> names(String directory) throws Failure;

  String target(String link) throws Failure;

  /** Fills as much of {@code into} as the file reaches. */
  void read(String path, long offset, ByteBuffer into) throws Failure;

  Mount mount(String directory) throws Failure;

  User user() throws Failure;

  int umask() throws Failure;

  /** Whether some real program takes connections, or else datagrams, on this port. */
  boolean serves(int port, boolean connections);

  /** What a file system allows. */
  enum Mount {
    WRITABLE,
    READ_ONLY,
    /** The kernel makes its files up, as in /proc. */
    KERNEL
  }
}
