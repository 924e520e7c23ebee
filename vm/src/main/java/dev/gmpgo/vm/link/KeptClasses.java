package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Decoder;
import dev.gmpgo.vm.bytecode.Encoder;
import dev.gmpgo.vm.type.Type;
import java.nio.ByteBuffer;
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
    hasGrown |= records().putIfAbsent(name, record) == null;
  }

  /** Leaves the records for later runs, if this one has added any. */
  synchronized void save() {
    if (!hasGrown) {
      return;
    }
    Encoder out = new Encoder().number(records().size());
    for (Map.Entry<String, byte[]> record : records().entrySet()) {
      out.text(record.getKey()).bytes(record.getValue());
    }
    byte[] bytes = out.toByteArray();
    store.write(
        variant, bytes.length <= MOST_BYTES ? bytes : new Encoder().number(0).toByteArray());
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
    Decoder in = new Decoder(ByteBuffer.wrap(bytes), 0);
    for (int left = in.number(); left > 0; left--) {
      found.put(in.text(), in.bytes());
    }
    return found;
  }
}
