package dev.gmpgo.inspect.race;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the library's natives touch of the memory that they are passed. It is told here, from their
 * arguments, so that the natives themselves pay nothing for it.
 */
public final class NativeCalls {
  /** Arguments count from 0. */
  private enum Effect {
    READS_SLICE_0,
    READS_SLICE_1,
    READS_SLICE_2,
    WRITES_SLICE_0,
    APPENDS_TO_0,
    /** As many bytes of 0 as argument 1 says. */
    READS_PREFIX,
    WRITES_PREFIX,
    /** Fills the bytes of 1 from outside. */
    INPUT,
    SWAPS,
    /** A handle of state that Java keeps counts as a pointer. */
    READS_POINTEE,
    WRITES_POINTEE,
    /** Reads the bytes of 1 into the state behind handle 0. */
    FEEDS,
    /** The rest take a type first, unless their name says 0. */
    STORES,
    CLONES,
    APPENDS,
    COPIES,
    CLEARS,
    READS_MAP_0,
    READS_MAP,
    WRITES_MAP_0,
    WRITES_MAP
  }

  private static final Map<String, Effect> EFFECTS =
      Map.ofEntries(
          Map.entry("internal/rawtext.View", Effect.READS_SLICE_0),
          Map.entry("strings.Join", Effect.READS_SLICE_0),
          Map.entry("math/big.ofBytes", Effect.READS_SLICE_0),
          Map.entry("fmt.appendPlain", Effect.APPENDS_TO_0),
          Map.entry("hash/crc32.ChecksumIEEE", Effect.READS_SLICE_0),
          Map.entry("internal/digest.feedDigest", Effect.FEEDS),
          Map.entry("internal/digest.cloneDigest", Effect.READS_POINTEE),
          Map.entry("internal/digest.finishDigest", Effect.WRITES_POINTEE),
          Map.entry("hash/crc32.Update", Effect.READS_SLICE_2),
          Map.entry("crypto/rand.fill", Effect.WRITES_SLICE_0),
          Map.entry("internal/endian.Big", Effect.READS_PREFIX),
          Map.entry("internal/endian.Little", Effect.READS_PREFIX),
          Map.entry("internal/endian.PutBig", Effect.WRITES_PREFIX),
          Map.entry("internal/endian.PutLittle", Effect.WRITES_PREFIX),
          Map.entry("internal/posix.Print", Effect.READS_SLICE_1),
          Map.entry("internal/posix.Write", Effect.READS_SLICE_1),
          Map.entry("internal/posix.WriteAt", Effect.READS_SLICE_1),
          Map.entry("net.sysWrite", Effect.READS_SLICE_1),
          Map.entry("net.sysSend", Effect.READS_SLICE_1),
          Map.entry("internal/posix.Read", Effect.INPUT),
          Map.entry("internal/posix.ReadAt", Effect.INPUT),
          Map.entry("net.sysRead", Effect.INPUT),
          Map.entry("net.sysReceive", Effect.INPUT),
          Map.entry("sort.swapElements", Effect.SWAPS),
          Map.entry("reflect.loadWord", Effect.READS_POINTEE),
          Map.entry("reflect.loadRef", Effect.READS_POINTEE),
          Map.entry("reflect.store", Effect.STORES),
          Map.entry("reflect.cloneAggregate", Effect.CLONES),
          Map.entry("reflect.appendSlice", Effect.APPENDS),
          Map.entry("reflect.copySlice", Effect.COPIES),
          Map.entry("reflect.clearSlice", Effect.CLEARS),
          Map.entry("reflect.mapLen", Effect.READS_MAP_0),
          Map.entry("reflect.mapIterate", Effect.READS_MAP_0),
          Map.entry("reflect.mapNext", Effect.READS_MAP_0),
          Map.entry("reflect.mapFind", Effect.READS_MAP),
          Map.entry("reflect.mapDelete", Effect.WRITES_MAP_0),
          Map.entry("reflect.mapClear", Effect.WRITES_MAP_0),
          Map.entry("reflect.mapPut", Effect.WRITES_MAP));

  private final Locations locations;

  NativeCalls(Locations locations) {
    this.locations = locations;
  }

  /** The natives that are known, for a test to check against the library. */
  public static Iterable<String> symbols() {
    return EFFECTS.keySet();
  }

  static boolean mayAccess(String symbol) {
    return EFFECTS.containsKey(symbol);
  }

  void report(Task task, Frame frame, int pc) {
    Function callee = frame.function.callee(frame.function.code.instructions[pc + 1]);
    Effect effect = callee.stub == null ? null : EFFECTS.get(callee.code.header.symbol());
    if (effect != null) {
      report(task, effect, frame.refs, frame.words, frame.sp - callee.paramCount);
    }
  }

  private void report(Task task, Effect effect, @Nullable Object[] r, long[] w, int at) {
    switch (effect) {
      case READS_SLICE_0, WRITES_SLICE_0 ->
          locations.whole(task, r[at], null, effect == Effect.WRITES_SLICE_0);
      case APPENDS_TO_0 -> locations.append(task, r[at], null, 1);
      case READS_SLICE_1 -> locations.whole(task, r[at + 1], null, /* writes= */ false);
      case READS_SLICE_2 -> locations.whole(task, r[at + 2], null, /* writes= */ false);
      case READS_PREFIX, WRITES_PREFIX ->
          locations.elements(task, r[at], null, 0, w[at + 1], effect == Effect.WRITES_PREFIX);
      // How much will be filled is not known yet, and the rest may be another goroutine's.
      case INPUT -> locations.element(task, r[at + 1], 0, /* writes= */ true);
      case SWAPS -> {
        Iface slice = (Iface) requireNonNull(r[at]);
        Type elem = slice.type.elem();
        locations.elements(task, slice.ref, elem, (int) w[at + 1], 1, /* writes= */ true);
        locations.elements(task, slice.ref, elem, (int) w[at + 2], 1, /* writes= */ true);
      }
      case READS_POINTEE, WRITES_POINTEE ->
          locations.pointee(task, r[at], effect == Effect.WRITES_POINTEE);
      case FEEDS -> {
        locations.whole(task, r[at + 1], null, /* writes= */ false);
        locations.pointee(task, r[at], /* writes= */ true);
      }
      case STORES, CLONES -> {
        if (type(r[at]).isAggregate) {
          locations.aggregate(task, r[at + 1], type(r[at]), effect == Effect.STORES);
        } else {
          locations.pointee(task, r[at + 1], effect == Effect.STORES);
        }
      }
      case APPENDS -> locations.appendAll(task, r[at + 1], r[at + 2], type(r[at]));
      case COPIES -> locations.copy(task, r[at + 1], r[at + 2], type(r[at]));
      case CLEARS -> locations.whole(task, r[at + 1], type(r[at]), /* writes= */ true);
      case READS_MAP_0, WRITES_MAP_0 -> {
        Object map = r[at] instanceof GoMap.Iterator iterator ? iterator.map : r[at];
        locations.slot(task, map, 0, effect == Effect.WRITES_MAP_0);
      }
      case READS_MAP, WRITES_MAP -> locations.slot(task, r[at + 1], 0, effect == Effect.WRITES_MAP);
    }
  }

  private static Type type(@Nullable Object handle) {
    return (Type) requireNonNull(handle);
  }
}
