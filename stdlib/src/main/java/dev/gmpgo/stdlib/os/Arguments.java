package dev.gmpgo.stdlib.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Bytes;
import dev.gmpgo.vm.memory.Conversion;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program has given a system call. Each argument is an integer, a descriptor, a string or a
 * slice of bytes. An integer can stand for the others, as a descriptor's number or an address.
 */
final class Arguments {
  private static final Str SITE = Str.of("a system call");

  final Context context;
  private final long[] words = new long[6];
  private final @Nullable Object[] refs = new Object[6];

  /** {@code values} is a {@code []any}. */
  Arguments(Context context, @Nullable Slice values) {
    this.context = context;
    for (int i = 0; i < Slice.len(values); i++) {
      if (Slice.getRef(values, i) instanceof Iface value) {
        words[i] = value.word;
        // The empty string is null, and yet no null pointer.
        refs[i] = value.ref == null && value.type.kind == TypeKind.STRING ? Str.EMPTY : value.ref;
      }
    }
  }

  long word(int i) {
    return words[i];
  }

  int number(int i) {
    return (int) words[i];
  }

  void set(int i, long word) {
    words[i] = word;
    refs[i] = null;
  }

  void set(int i, Object ref) {
    refs[i] = ref;
  }

  /** Moves an argument, for a call that is made through another. */
  void move(int from, int to) {
    words[to] = words[from];
    refs[to] = refs[from];
  }

  List<Address> targets() {
    List<Address> targets = new ArrayList<>();
    for (long word : words) {
      Address address = Addresses.at(word, context);
      if (address != null) {
        targets.add(address);
      }
    }
    return targets;
  }

  boolean isNull(int i) {
    return words[i] == 0 && refs[i] == null;
  }

  Descriptor descriptor(int i) {
    return refs[i] instanceof Descriptor file ? file : Descriptors.of(context).get(words[i]);
  }

  Str text(int i) throws Refusal {
    if (refs[i] == null) {
      refs[i] = textAt(i);
    }
    if (!(refs[i] instanceof Str text)) {
      throw new Refusal(-Errno.EFAULT);
    } else if (Scratch.hasZero(text)) {
      throw new Refusal(-Errno.EINVAL);
    }
    return text;
  }

  /** A string as the stand-ins for Linux take it: with one character for each byte. */
  String name(int i) throws Refusal {
    return nameIn(text(i));
  }

  static String nameIn(Str text) {
    return new String(text.bytes, text.offset, text.length, ISO_8859_1);
  }

  /** No string that a call takes is longer than a path. */
  private Str textAt(int i) throws Refusal {
    long room = Bytes.remaining(Addresses.at(words[i], context));
    byte[] bytes = load(i, Math.min(room, Linux.PATH_MAX));
    for (int length = 0; length < bytes.length; length++) {
      if (bytes[length] == 0) {
        return new Str(bytes, 0, length);
      }
    }
    throw new Refusal(bytes.length == Linux.PATH_MAX ? -Errno.ENAMETOOLONG : -Errno.EFAULT);
  }

  /** A copy of the memory that an argument points to. */
  byte[] load(int i, long length) throws Refusal {
    if (length == 0) {
      return new byte[0];
    } else if (refs[i] instanceof Slice bytes && length > 0 && length <= bytes.length) {
      return Arrays.copyOfRange(bytes.bytes(), bytes.offset, bytes.offset + (int) length);
    }
    Address address = address(i, length);
    byte[] copy = new byte[(int) length];
    memory().read(address, copy, 0, copy.length);
    return copy;
  }

  void store(int i, byte[] from) throws Refusal {
    if (refs[i] instanceof Slice bytes && from.length <= bytes.length) {
      System.arraycopy(from, 0, bytes.bytes(), bytes.offset, from.length);
    } else if (from.length > 0) {
      memory().write(address(i, from.length), from, 0, from.length);
      if (context.machine.stepper != null) {
        context.machine.stepper.stored(words[i], from);
      }
    }
  }

  /** The end of readlinkat(2). */
  int storeTarget(String target) throws Refusal {
    Refusal.unless(number(3) <= 0 ? -Errno.EINVAL : 0);
    int length = Math.min(target.length(), number(3));
    store(2, Arrays.copyOf(target.getBytes(ISO_8859_1), length));
    return length;
  }

  /** Stores a struct timeval or timespec, and returns zero. */
  long storeTime(int i, Instant time, int unitNanos) throws Refusal {
    store(i, fields(16).putLong(time.getEpochSecond()).putLong(time.getNano() / unitNanos).array());
    return 0;
  }

  /** Stores a socket's address, and its whole length in the next argument. */
  void storeAddress(int i, byte[] address) throws Refusal {
    storeWhatFits(i, address);
    store(i + 1, fields(Integer.BYTES).putInt(address.length).array());
  }

  /** The end of getsockopt(2). */
  void storeOption(byte[] value) throws Refusal {
    store(4, fields(Integer.BYTES).putInt(storeWhatFits(3, value)).array());
  }

  /** Stores as much as the next argument says that there is room for, and returns how much. */
  private int storeWhatFits(int i, byte[] value) throws Refusal {
    int room = ByteBuffer.wrap(load(i + 1, Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN).getInt();
    Refusal.unless(room < 0 ? -Errno.EINVAL : 0);
    int length = Math.min(room, value.length);
    store(i, Arrays.copyOf(value, length));
    return length;
  }

  /** Room for a struct. */
  static ByteBuffer fields(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static ByteBuffer view(@Nullable Slice bytes) {
    return bytes == null
        ? ByteBuffer.allocate(0)
        : ByteBuffer.wrap(bytes.bytes(), bytes.offset, bytes.length);
  }

  private Address address(int i, long length) throws Refusal {
    Address address = refs[i] == null ? Addresses.at(words[i], context) : null;
    if (address == null
        || length < 0
        || length > Math.min(Bytes.remaining(address), Slice.MAX_LENGTH)) {
      throw new Refusal(-Errno.EFAULT);
    }
    return address;
  }

  private Bytes memory() {
    return new Bytes(new Conversion(Addresses.memory(context.machine), SITE));
  }
}
