package dev.gmpgo.stdlib.os;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dev.gmpgo.vm.value.Str;
import java.util.List;

/** Reads the entries of a directory. */
final class Listing {
  /** Where {@code struct dirent} has its type, which its name follows. */
  private static final int TYPE_OFFSET = 18;

  private Listing() {}

  /** Adds each entry as its type and name. A failure is -errno. */
  static long read(int fd, List<Str> entries) {
    int copy = Libc.fcntl(fd, Libc.F_DUPFD_CLOEXEC, 0); // The stream closes what it is given.
    if (copy < 0) {
      return Libc.orErrno(copy);
    }
    Pointer stream = Libc.fdopendir(copy);
    if (stream == null) {
      int failure = Native.getLastError();
      Libc.close(copy);
      return -failure;
    }
    try {
      for (Pointer entry = Libc.readdir(stream); entry != null; entry = Libc.readdir(stream)) {
        int length = (int) entry.indexOf(TYPE_OFFSET + 1, (byte) 0);
        byte[] record = entry.getByteArray(TYPE_OFFSET, 1 + length);
        boolean isDots = length <= 2 && record[1] == '.' && record[length] == '.';
        if (!isDots) {
          entries.add(new Str(record));
        }
      }
      return 0;
    } catch (LastErrorException e) {
      return -e.getErrorCode();
    } finally {
      Libc.closedir(stream);
    }
  }
}
