package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EBADF;
import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EIO;
import static dev.gmpgo.stdlib.world.Fault.EISDIR;
import static dev.gmpgo.stdlib.world.Fault.ENOENT;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.gmpgo.stdlib.world.Failure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A directory, opened. The JDK holds nothing for it. */
public final class OpenedFolder extends Opened {
  private static final int DIRENT_HEADER_BYTES = 19;

  private final Names names;
  private final Anchor anchor;

  /** Null until the first entry is asked for. */
  private @Nullable List<Path> entries;

  private int position;

  OpenedFolder(Names names, Anchor anchor, int flags) {
    super(flags);
    this.names = names;
    this.anchor = anchor;
  }

  /** As getdents64(2). */
  public synchronized int list(ByteBuffer into) throws Failure {
    Path folder = anchor.path(ENOENT);
    if (entries == null) {
      List<Path> found = namesIn(folder);
      ENOENT.when(anchor.isLost()); // Or they might be another folder's.
      entries = new ArrayList<>(List.of(names.toPath("."), names.toPath("..")));
      entries.addAll(found);
    }
    into.order(ByteOrder.LITTLE_ENDIAN);
    for (; position < entries.size(); position++) {
      byte[] name = names.nameOf(entries.get(position)).getBytes(ISO_8859_1);
      int length = (DIRENT_HEADER_BYTES + name.length + 8) & ~7;
      if (length > into.remaining()) {
        EINVAL.when(into.position() == 0);
        break;
      }
      Facts facts = factsOf(folder.resolve(entries.get(position)));
      into.putLong(facts.id().inode()).putLong(position + 1L).putShort((short) length);
      into.put((byte) (facts.kind() >> 12)).put(Arrays.copyOf(name, length - DIRENT_HEADER_BYTES));
    }
    return into.position();
  }

  /** An entry that cannot be looked at is still listed, as one of an unknown kind. */
  private static Facts factsOf(Path entry) {
    try {
      return Facts.read(entry, NOFOLLOW_LINKS);
    } catch (IOException e) {
      return Facts.madeUp(0, -1, 0, 0);
    }
  }

  static List<Path> namesIn(Path folder) throws Failure {
    try (Stream<Path> all = Files.list(folder)) {
      return all.map(Path::getFileName).toList();
    } catch (IOException e) {
      throw Causes.at(folder, e, EIO);
    } catch (UncheckedIOException e) {
      throw EIO.failure();
    }
  }

  @Override
  public synchronized long seek(long offset, int whence) throws Failure {
    long wanted = whence == 0 ? offset : position + offset;
    EINVAL.when(whence < 0 || whence > 1 || wanted < 0 || wanted > Integer.MAX_VALUE);
    entries = wanted == 0 ? null : entries;
    position = (int) wanted;
    return wanted;
  }

  @Override
  public void sync() throws Failure {
    EOPNOTSUPP.when(names.isWindows);
    try (FileChannel channel = FileChannel.open(anchor.path(EOPNOTSUPP))) {
      channel.force(true);
    } catch (IOException e) {
      throw Causes.of(e, EOPNOTSUPP).failure();
    }
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    throw EISDIR.failure();
  }

  @Override
  public int readAt(long offset, ByteBuffer into) throws Failure {
    throw EISDIR.failure();
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    throw EBADF.failure();
  }

  @Override
  public int writeAt(long offset, ByteBuffer bytes) throws Failure {
    throw EBADF.failure();
  }

  @Override
  public Facts facts() {
    Facts now = anchor.refresh();
    return now != null ? now : anchor.last().removed(0);
  }

  @Override
  public Anchor anchor() {
    return anchor;
  }

  @Override
  protected void close() {}
}
