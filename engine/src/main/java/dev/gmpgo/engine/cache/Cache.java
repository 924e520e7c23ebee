package dev.gmpgo.engine.cache;

import dev.gmpgo.engine.host.HostSystem;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A folder of entries that any number of threads and processes share, with no lock. An entry is a
 * checksum and then its bytes, and is written under another name and renamed. One that is missing,
 * damaged or unreadable is a miss, and one that cannot be written is not kept.
 */
public final class Cache {
  /** Keeps nothing. */
  public static final Cache NONE = new Cache(null, 0);

  /** All of Go's library takes about a twentieth of this. */
  private static final long DEFAULT_LIMIT_BYTES = 512L << 20;

  /** An entry's date says when it was last used, to within this, which saves most writes of it. */
  private static final long DATE_PRECISION_MILLIS = 3_600_000;

  private static final int TRIMS_PER_LIMIT = 64;

  private static final String SUFFIX = ".entry";

  private final @Nullable File folder;
  private final long limitBytes;

  public Cache(@Nullable File folder, long limitBytes) {
    this.folder = folder;
    this.limitBytes = limitBytes;
  }

  /** The cache of the user whose environment this is. */
  public static Cache of(Map<String, String> environment) {
    File caches = HostSystem.THIS.caches(environment);
    if (caches == null) {
      return NONE;
    }
    return new Cache(new File(caches, "gmpgo/packages"), DEFAULT_LIMIT_BYTES);
  }

  public @Nullable File folder() {
    return folder;
  }

  public byte @Nullable [] read(long key) {
    if (folder == null) {
      return null;
    }
    File file = new File(folder, nameOf(key));
    long length = file.length() - Long.BYTES;
    if (length < 0 || length > limitBytes) {
      return null;
    }
    try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
      long checksum = in.readLong();
      byte[] bytes = new byte[(int) length];
      in.readFully(bytes);
      long now = System.currentTimeMillis();
      if (now - file.lastModified() > DATE_PRECISION_MILLIS) {
        file.setLastModified(now);
      }
      return checksum == checksum(key, bytes) ? bytes : null;
    } catch (IOException e) {
      return null;
    }
  }

  public void write(long key, byte[] bytes) {
    if (folder == null) {
      return;
    }
    folder.mkdirs();
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    File part = new File(folder, nameOf(key) + "." + unique);
    try {
      try (DataOutputStream out = new DataOutputStream(new FileOutputStream(part))) {
        out.writeLong(checksum(key, bytes));
        out.write(bytes);
      }
      Files.move(
          part.toPath(), new File(folder, nameOf(key)).toPath(), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      part.delete();
    }
    // Measuring the folder is slow, so that is left to one write in each so many bytes, on average.
    if (ThreadLocalRandom.current().nextLong(limitBytes / TRIMS_PER_LIMIT + 1) <= bytes.length) {
      trim();
    }
  }

  /** Deletes what was used longest ago, until the rest fits the limit. */
  private void trim() {
    record Entry(File file, long usedMillis, long length) {}
    List<Entry> entries = new ArrayList<>();
    long total = 0;
    for (File file : files()) {
      Entry entry = new Entry(file, file.lastModified(), file.length());
      entries.add(entry);
      total += entry.length;
    }
    if (total <= limitBytes) {
      return;
    }
    entries.sort(Comparator.comparingLong(Entry::usedMillis));
    for (Entry entry : entries) {
      if (total > limitBytes && entry.file.delete()) {
        total -= entry.length;
      }
    }
  }

  /** Deletes every entry, and returns the bytes that this freed. */
  public long clean() throws IOException {
    long freed = 0;
    for (File file : files()) {
      long length = file.length();
      freed += Files.deleteIfExists(file.toPath()) ? length : 0;
    }
    return freed;
  }

  /** The entries, and the parts that killed runs have left. Nothing else in the folder is ours. */
  private List<File> files() {
    File[] all = folder == null ? null : folder.listFiles();
    Pattern ours = Pattern.compile("\\p{XDigit}+\\" + SUFFIX + "(\\.\\p{XDigit}+)?");
    List<File> files = new ArrayList<>();
    for (File file : all == null ? new File[0] : all) {
      if (ours.matcher(file.getName()).matches()) {
        files.add(file);
      }
    }
    return files;
  }

  private static String nameOf(long key) {
    return Long.toHexString(key) + SUFFIX;
  }

  private static long checksum(long key, byte[] bytes) {
    return new Digest().add(key).add(bytes).value();
  }
}
