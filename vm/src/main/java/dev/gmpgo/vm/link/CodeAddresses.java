package dev.gmpgo.vm.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The program counters that one machine shows, dealt to functions in order of first asking. */
public final class CodeAddresses {
  /** What a program counter stands for. {@code entry} is the counter of the function's start. */
  public record Place(long entry, Function function, int line) {}

  /** Where a function that has no code is said to be. */
  public static final String NATIVE_FILE = "<native>";

  private static final long FIRST_NATIVE = 0x400000;
  private static final int NATIVE_BYTES = 32;

  private final List<String> natives = new ArrayList<>();
  private final Map<Function, Long> entries = new HashMap<>();
  private final TreeMap<Long, Function> functions = new TreeMap<>();
  private long next = 0x401000;

  public CodeAddresses() {}

  /** As in Go, a frame's counter is the address after its call: one less lies within the call. */
  public synchronized long of(Function function, int pc) {
    Long entry = entries.get(function);
    if (entry == null) {
      entry = next;
      next += (function.code.instructions.length + 64) & ~31;
      entries.put(function, entry);
      functions.put(entry, function);
    }
    return entry + pc;
  }

  /** The entry of one of the few functions of Go's runtime that have only a name here. */
  public synchronized long ofNative(String name) {
    if (!natives.contains(name)) {
      natives.add(name);
    }
    return FIRST_NATIVE + (long) NATIVE_BYTES * natives.indexOf(name);
  }

  /** The name of such a function, or null if the address is in none. */
  public synchronized @Nullable String nativeAt(long address) {
    long index = Math.floorDiv(address - FIRST_NATIVE, NATIVE_BYTES);
    return index >= 0 && index < natives.size() ? natives.get((int) index) : null;
  }

  /** The instruction at {@code address}, or null if no function has been dealt it. */
  public synchronized @Nullable Place locate(long address) {
    Map.Entry<Long, Function> found = functions.floorEntry(address);
    if (found == null || address >= next) {
      return null;
    }
    Function function = found.getValue();
    int line = function.code.lineAt((int) (address - found.getKey()));
    return new Place(found.getKey(), function, line);
  }
}
