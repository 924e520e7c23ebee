package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.E2BIG;
import static dev.gmpgo.stdlib.world.Fault.EACCES;
import static dev.gmpgo.stdlib.world.Fault.EADDRINUSE;
import static dev.gmpgo.stdlib.world.Fault.EADDRNOTAVAIL;
import static dev.gmpgo.stdlib.world.Fault.EAFNOSUPPORT;
import static dev.gmpgo.stdlib.world.Fault.EAGAIN;
import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EBUSY;
import static dev.gmpgo.stdlib.world.Fault.ECONNREFUSED;
import static dev.gmpgo.stdlib.world.Fault.ECONNRESET;
import static dev.gmpgo.stdlib.world.Fault.EDQUOT;
import static dev.gmpgo.stdlib.world.Fault.EEXIST;
import static dev.gmpgo.stdlib.world.Fault.EFBIG;
import static dev.gmpgo.stdlib.world.Fault.EHOSTUNREACH;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.EISDIR;
import static dev.gmpgo.stdlib.world.Fault.ELOOP;
import static dev.gmpgo.stdlib.world.Fault.EMFILE;
import static dev.gmpgo.stdlib.world.Fault.EMSGSIZE;
import static dev.gmpgo.stdlib.world.Fault.ENAMETOOLONG;
import static dev.gmpgo.stdlib.world.Fault.ENETUNREACH;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static dev.gmpgo.stdlib.world.Fault.ENOEXEC;
import static dev.gmpgo.stdlib.world.Fault.ENOSPC;
import static dev.gmpgo.stdlib.world.Fault.ENOTCONN;
import static dev.gmpgo.stdlib.world.Fault.ENOTDIR;
import static dev.gmpgo.stdlib.world.Fault.ENOTEMPTY;
import static dev.gmpgo.stdlib.world.Fault.ENXIO;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPERM;
import static dev.gmpgo.stdlib.world.Fault.EPIPE;
import static dev.gmpgo.stdlib.world.Fault.EROFS;
import static dev.gmpgo.stdlib.world.Fault.ETIMEDOUT;
import static dev.gmpgo.stdlib.world.Fault.ETXTBSY;
import static dev.gmpgo.stdlib.world.Fault.EXDEV;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.stdlib.world.Fault;
import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.PortUnreachableException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the error number behind an exception, of which the JDK keeps only a class and a
 * description. The host may have translated that, so the usual errors are found without it.
 */
public final class Causes {
  private static final int LONGEST_NAME = 255;
  private static final int LONGEST_PATH = 4095;
  private static final int MOST_LINKS = 40;

  /** How the descriptions of the JDK, glibc, musl, macOS and Windows begin, in English. */
  private static final Map<Fault, List<String>> DESCRIPTIONS =
      Map.ofEntries(
          words(EPERM, "Operation not permitted", "A required privilege"),
          words(ENOENT, "No such file or directory"),
          words(ENXIO, "No such device or address", "Device not configured"),
          words(E2BIG, "Argument list too long"),
          words(ENOEXEC, "Exec format error"),
          words(EBADF, "Bad file descriptor", "Stream Closed"),
          words(EAGAIN, "Resource temporarily unavailable"),
          words(EACCES, "Permission denied", "Access is denied"),
          words(EBUSY, "Device or resource busy", "Resource busy", "The process cannot access"),
          words(EXDEV, "Invalid cross-device link", "Cross-device link"),
          words(EISDIR, "Is a directory"),
          words(EINVAL, "Invalid argument"),
          words(EMFILE, "Too many open files", "No file descriptors available"),
          words(ETXTBSY, "Text file busy"),
          words(EFBIG, "File too large"),
          words(ENOSPC, "No space left on device", "There is not enough space"),
          words(EROFS, "Read-only file system"),
          words(EPIPE, "Broken pipe", "Pipe closed", "The pipe is being", "The pipe has been"),
          words(ENAMETOOLONG, "File name too long", "Filename too long"),
          words(EMSGSIZE, "Message too l", "A message sent on a datagram"),
          words(
              EOPNOTSUPP, "Operation not supported", "Not supported", "Unix domain path too long"),
          words(EAFNOSUPPORT, "Protocol family unavailable"),
          words(EADDRINUSE, "Address already in use", "Address in use"),
          words(EADDRNOTAVAIL, "Cannot assign req", "Can't assign req", "Address not available"),
          words(ENETUNREACH, "Network is unreachable", "Network unreachable"),
          words(ECONNRESET, "Connection reset", "An existing conn", "An established conn"),
          words(ENOTCONN, "Transport endpoint is not", "Socket is not conn", "Socket not conn"),
          words(ETIMEDOUT, "Connection timed out", "Operation timed out"),
          words(ECONNREFUSED, "Connection refused"),
          words(EHOSTUNREACH, "No route to host", "Host is unreachable"),
          words(EDQUOT, "Disk quota exceeded", "Disc quota exceeded", "Quota exceeded"));

  private Causes() {}

  private static Map.Entry<Fault, List<String>> words(Fault fault, String... beginnings) {
    return Map.entry(fault, List.of(beginnings));
  }

  /** Gives {@code usual} if nothing says otherwise. */
  public static Fault of(IOException failure, Fault usual) {
    if (failure instanceof NoSuchFileException) {
      return ENOENT;
    } else if (failure instanceof AccessDeniedException) {
      return EACCES;
    } else if (failure instanceof FileAlreadyExistsException) {
      return EEXIST;
    } else if (failure instanceof NotDirectoryException) {
      return ENOTDIR;
    } else if (failure instanceof DirectoryNotEmptyException) {
      return ENOTEMPTY;
    } else if (failure instanceof AtomicMoveNotSupportedException) {
      return EXDEV;
    } else if (failure instanceof PortUnreachableException) {
      return ECONNREFUSED;
    }
    String description =
        String.valueOf(
            failure instanceof FileSystemException named
                ? named.getReason()
                : failure.getMessage());
    Fault described = describedAs(description);
    if (described != null) {
      return described;
    } else if (failure instanceof ConnectException) {
      return ECONNREFUSED;
    } else if (failure instanceof BindException) {
      return EADDRINUSE;
    } else if (failure instanceof NoRouteToHostException) {
      return EHOSTUNREACH;
    }
    return failure.getClass() == IOException.class && description.equals(brokenPipe())
        ? EPIPE
        : usual;
  }

  static @Nullable Fault describedAs(String description) {
    for (Map.Entry<Fault, List<String>> known : DESCRIPTIONS.entrySet()) {
      if (known.getValue().stream().anyMatch(description::startsWith)) {
        return known.getKey();
      }
    }
    return null;
  }

  /** What the host calls a broken pipe, which decides whether a program ends quietly. */
  private static String brokenPipe() {
    try {
      Pipe pipe = Pipe.open();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        pipe.source().close();
        sink.write(ByteBuffer.allocate(1));
        return "";
      }
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }

  /** For an operation on a path, which may itself be what is wrong. */
  static Failure at(Path path, IOException failure, Fault usual) {
    Fault fault = failure instanceof NoSuchFileException ? ENOENT : of(failure, EIO);
    Fault ofPath = fault == ENOENT || fault == EIO ? faultOfPath(path) : null;
    return (ofPath != null ? ofPath : fault == EIO ? usual : fault).failure();
  }

  private static @Nullable Fault faultOfPath(Path path) {
    if (path.toString().getBytes(UTF_8).length > LONGEST_PATH) {
      return ENAMETOOLONG;
    }
    Path at = path;
    for (int links = 0; at.getParent() != null; ) {
      Path parent = at.getParent();
      if (Files.isDirectory(parent)) {
        if (at.getFileName().toString().getBytes(UTF_8).length > LONGEST_NAME) {
          return ENAMETOOLONG;
        } else if (links++ == MOST_LINKS) {
          return ELOOP;
        }
        try {
          at = parent.resolve(Files.readSymbolicLink(at));
        } catch (IOException noLink) {
          return null;
        }
      } else if (Files.exists(parent)) {
        return ENOTDIR;
      } else {
        at = parent;
      }
    }
    return null;
  }
}
