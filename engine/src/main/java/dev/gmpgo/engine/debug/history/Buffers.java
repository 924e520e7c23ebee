package dev.gmpgo.engine.debug.history;

import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.value.Elements;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Overlay;
import dev.gmpgo.vm.value.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bytes among a native's arguments that it may write, and what it does write there. */
final class Buffers {
  /** New bytes for part of one buffer. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Change(int buffer, int from, byte[] bytes) {}

  private final List<Slice> writable = new ArrayList<>();
  private final List<byte[]> before = new ArrayList<>();

  /** The buffer of which the native's first result says how much it has filled, or -1. */
  private int filled = -1;

  /** The arguments have the given kinds, and lie from {@code at}. */
  Buffers(Effects effects, String kinds, @Nullable Object[] refs, int at) {
    for (int i = 0; i < kinds.length(); i++) {
      boolean isOnlyRead = false;
      for (Effects.Touch touch : effects.touches()) {
        isOnlyRead |= touch.operand() == i && !touch.writes();
        if (touch.operand() == i && touch.extent() == Extent.FILLED && refs[at + i] != null) {
          filled = writable.size();
        }
      }
      if (kinds.charAt(i) == Kind.REF.letter && !isOnlyRead) {
        add(refs[at + i]);
      }
    }
  }

  /** A system call has its arguments in a {@code []any}. */
  private void add(@Nullable Object argument) {
    if (argument instanceof Slice slice && slice.array instanceof Object[]) {
      for (int i = 0; i < slice.length; i++) {
        add(Slice.getRef(slice, i) instanceof Iface held ? held.ref : null);
      }
    } else if (argument instanceof Slice slice
        && (slice.array instanceof byte[] || slice.array instanceof Overlay)) {
      writable.add(slice);
    }
  }

  /** Before the call is really made. */
  void remember() {
    for (Slice buffer : writable) {
      before.add(read(buffer, before.size() == filled ? 0 : buffer.length));
    }
  }

  /** After it. */
  List<Change> changes(long firstResult) {
    List<Change> changes = new ArrayList<>(0);
    for (int i = 0; i < writable.size(); i++) {
      Slice buffer = writable.get(i);
      int length =
          i == filled ? (int) Math.max(0, Math.min(firstResult, buffer.length)) : buffer.length;
      byte[] now = read(buffer, length);
      int from = Arrays.mismatch(before.get(i), now);
      if (from >= 0) {
        int to = now.length;
        while (i != filled && now[to - 1] == before.get(i)[to - 1]) {
          to--;
        }
        changes.add(new Change(i, from, Arrays.copyOfRange(now, from, to)));
      }
    }
    return changes;
  }

  void apply(Change change) {
    Slice buffer = writable.get(change.buffer);
    for (int i = 0; i < change.bytes.length; i++) {
      Elements.setByte(buffer.array, buffer.offset + change.from + i, change.bytes[i]);
    }
  }

  private static byte[] read(Slice buffer, int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) Elements.getByte(buffer.array, buffer.offset + i);
    }
    return bytes;
  }
}
