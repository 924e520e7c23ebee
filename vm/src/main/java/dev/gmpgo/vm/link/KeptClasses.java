package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.type.Type;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs generated that does not depend on the program's own code, as named records. A
 * run that finds its classes here is spared the translator, which is slowest just when it is most
 * needed. The records agree with one another, so they are read and written all together, and none
 * is ever replaced. Thread-safe.
 */
public final class KeptClasses {
  /** A program's own layouts are kept too, so this bounds what many edits can leave. */
  private static final int MOST_BYTES = 8 << 20;

  /** Well short of what the JVM allows in a name. */
  private static final int LONGEST_NAME = 2000;

  private final ClassStore store;
  private final String variant;
  private final Map<Function, Boolean> lasting = new ConcurrentHashMap<>();

  /** Null until one is wanted. */
  private @Nullable Map<String, byte[]> records;

  private boolean hasGrown;

  KeptClasses(ClassStore store, String variant) {
    this.store = store;
    this.variant = variant;
  }

  /** Whether the function has the same symbol and the same code in every run. */
  public boolean isLasting(Function function) {
    Boolean known = lasting.get(function);
    if (known == null) {
      String symbol = function.code.header.symbol();
      Type receiver = function.dispatchedOn;
      known =
          symbol.length() < LONGEST_NAME
              && (receiver != null ? isLasting(receiver) : isDeclaredInLibrary(symbol));
      lasting.put(function, known);
    }
    return known;
  }

  private boolean isLasting(Type receiver) {
    String symbol = Wrappers.definingSymbol(receiver);
    return symbol != null && store.libraryHasType(symbol);
  }

  /** Another program may define what a fallback stands in for. */
  private boolean isDeclaredInLibrary(String symbol) {
    int start = symbol.startsWith(Wrappers.FUNC_VALUE) ? Wrappers.FUNC_VALUE.length() : 0;
    return !symbol.endsWith(Code.FALLBACK) && store.libraryHasFunction(symbol.substring(start));
  }

  public synchronized byte @Nullable [] find(String name) {
    return records().get(name);
  }

  public synchronized void add(String name, byte[] record) {
    hasGrown |= name.length() < 2 * LONGEST_NAME && records().putIfAbsent(name, record) == null;
  }

  /** Leaves the records for later runs, if this one has added any. */
  synchronized void save() {
    if (!hasGrown) {
      return;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> record : records().entrySet()) {
        out.writeUTF(record.getKey());
        out.writeInt(record.getValue().length);
        out.write(record.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    store.write(variant, bytes.size() <= MOST_BYTES ? bytes.toByteArray() : new byte[0]);
    hasGrown = false;
  }

  private Map<String, byte[]> records() {
    Map<String, byte[]> known = records;
    if (known == null) {
      known = read();
      records = known;
    }
    return known;
  }

  private Map<String, byte[]> read() {
    Map<String, byte[]> found = new HashMap<>();
    byte[] bytes = store.read(variant);
    if (bytes == null) {
      return found;
    }
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      while (in.available() > 0) {
        String name = in.readUTF();
        byte[] record = new byte[in.readInt()];
        in.readFully(record);
        found.put(name, record);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }
}
