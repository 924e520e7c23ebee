package dev.gmpgo.stdlib.reflect;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.Select;
import dev.gmpgo.stdlib.runtime.UnsafeNatives;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.memory.Address;
import dev.gmpgo.vm.memory.Conversion;
import dev.gmpgo.vm.natives.Bound;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.ops.Operations;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import dev.gmpgo.vm.value.Str;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * What package reflect does to values. A value of unknown type travels as a word and a reference,
 * of which its type uses one.
 */
@Untouched
public final class ValueNatives {
  private ValueNatives() {}

  public static Type dynamicType(Iface value) {
    return value.type;
  }

  public static long wordIn(Iface value) {
    return value.word;
  }

  public static @Nullable Object refIn(Iface value) {
    return value.ref;
  }

  public static Iface box(Type type, long word, @Nullable Object ref) {
    return new Iface(type, word, ref);
  }

  public static @Nullable Object asInterface(@Nullable Object ref) {
    return ref;
  }

  public static @Nullable Object ofInterface(@Nullable Object ref) {
    return ref;
  }

  public static @Nullable Object asString(@Nullable Object ref) {
    return ref;
  }

  public static @Nullable Object asBytes(@Nullable Object ref) {
    return ref;
  }

  public static double asFloat(long word) {
    return Double.longBitsToDouble(word);
  }

  public static long ofFloat(double value) {
    return Double.doubleToRawLongBits(value);
  }

  public static Object newVariable(Type type) {
    return Values.allocate(type);
  }

  public static Object cloneAggregate(Type type, @Reads(Extent.AGGREGATE) Object aggregate) {
    return Values.copy(aggregate, type);
  }

  public static long loadWord(@Reads(Extent.POINTEE) Pointer address) {
    return address.getWord();
  }

  public static @Nullable Object loadRef(@Reads(Extent.POINTEE) Pointer address) {
    return address.getRef();
  }

  public static void store(
      Type type,
      @Writes(Extent.POINTEE) Object address,
      long word,
      @Reads(Extent.AGGREGATE) @Nullable Object ref) {
    if (type.isAggregate) {
      Values.assign(address, ref, type);
    } else if (type.isReference()) {
      ((Pointer) address).setRef(ref);
    } else {
      ((Pointer) address).setWord(word);
    }
  }

  public static @Nullable Object fieldAddress(
      Context context, Type type, @Untouched Struct struct, int i) {
    return UnsafeNatives.locateAnyField(context, struct, type, i);
  }

  public static @Nullable Object referent(Context context, Type type, @Nullable Object ref) {
    return UnsafeNatives.referent(context, type, ref);
  }

  public static @Nullable Object pointerAt(Context context, Type type, @Nullable Object pointer) {
    return conversion(context, "NewAt").pointer(Address.from(pointer), type);
  }

  public static @Nullable Slice sliceAt(
      Context context, Type elem, @Nullable Object pointer, long length) {
    return conversion(context, "SliceAt").slice(Address.from(pointer), elem, length);
  }

  private static Conversion conversion(Context context, String function) {
    return new Conversion(Addresses.memory(context.machine), Str.of("reflect.".concat(function)));
  }

  public static int sliceLen(@Untouched @Nullable Slice slice) {
    return Slice.len(slice);
  }

  public static int sliceCap(@Untouched @Nullable Slice slice) {
    return Slice.cap(slice);
  }

  public static Object elementAddress(Type elem, @Untouched @Nullable Slice slice, long i) {
    return elem.isAggregate
        ? Address.locateElement(Values.nonNil(slice), i, elem)
        : Slice.address(slice, i, elem.element);
  }

  public static Slice makeSlice(Type elem, long length, long capacity) {
    return Slice.make(elem, length, capacity);
  }

  public static @Nullable Slice reslice(
      @Untouched @Nullable Slice slice, long low, long high, long max) {
    Slice part = Slice.sliceFull(slice, low, high, max, false);
    // In Go one without capacity does not point past the array, which UnsafePointer shows.
    return low == max ? Slice.sliceFull(slice, 0, 0, 0, false) : part;
  }

  public static @Nullable Slice appendSlice(
      Type elem,
      @Writes(Extent.APPENDED) @Nullable Slice slice,
      @Reads @Bound @Nullable Slice more) {
    return Slices.appendSlice(slice, more, elem);
  }

  public static int copySlice(
      Type elem,
      @Writes(Extent.PREFIX) @Bound @Nullable Slice to,
      @Reads(Extent.PREFIX) @Bound @Nullable Slice from) {
    return Slices.copy(to, from, elem);
  }

  public static void clearSlice(Type elem, @Writes @Nullable Slice slice) {
    Slices.clear(slice, elem);
  }

  public static void swapElements(
      Type elem, @Writes(Extent.ELEMENT) Slice slice, @Bound int i, @Bound int j) {
    Slices.swap(slice, i, j, elem);
  }

  public static GoMap makeMap(Type type, long sizeHint) {
    return new GoMap(type, sizeHint);
  }

  public static int mapLen(@Reads @Nullable GoMap map) {
    return GoMap.len(map);
  }

  public static int mapFind(
      Type type,
      @Reads @Nullable GoMap map,
      long keyWord,
      @Reads(Extent.KEY) @Nullable Object keyRef) {
    return type.key().isReference()
        ? GoMap.findRef(map, keyRef, type)
        : GoMap.findWord(map, keyWord);
  }

  public static void mapPut(
      Type type,
      @Writes @Nullable GoMap map,
      long keyWord,
      @Reads(Extent.KEY) @Nullable Object keyRef,
      long word,
      @Nullable Object ref) {
    int entry =
        type.key().isReference() ? GoMap.insertRef(map, keyRef) : GoMap.insertWord(map, keyWord);
    if (type.elem().isReference()) {
      GoMap.storeRef(Values.nonNil(map), entry, ref);
    } else {
      GoMap.storeWord(Values.nonNil(map), entry, word);
    }
  }

  public static void mapDelete(@Writes @Nullable GoMap map, long entry) {
    GoMap.delete(map, entry);
  }

  public static void mapClear(@Writes @Nullable GoMap map) {
    GoMap.clear(map);
  }

  public static GoMap.Iterator mapIterate(Context context, Type type, @Reads @Nullable GoMap map) {
    if (map != null && (type.key().kind == TypeKind.POINTER || type.key().kind == TypeKind.CHAN)) {
      numberKeys(context, type.key(), map);
    }
    return new GoMap.Iterator(map, context.m.random());
  }

  /**
   * Printers sort such keys by address, which in Go mostly gives the order in which they were made.
   * Here addresses are dealt on demand, so they are asked for now, in the order of the entries.
   */
  private static void numberKeys(Context context, Type keyType, GoMap map) {
    GoMap.Iterator entries = new GoMap.Iterator(map, 0);
    for (int entry = entries.next(); entry != GoMap.ABSENT; entry = entries.next()) {
      Addresses.number(referent(context, keyType, GoMap.keyRef(map, entry)), context);
    }
  }

  public static int mapNext(@Reads GoMap.Iterator iterator) {
    return iterator.next();
  }

  public static long mapKey(Context context, Type type, @Reads GoMap map, long entry) {
    boolean isReference = type.key().isReference();
    context.setRef(1, isReference ? GoMap.keyRef(map, entry) : null);
    return isReference ? 0 : GoMap.keyWord(map, entry);
  }

  public static long mapValue(Context context, Type type, @Reads GoMap map, long entry) {
    boolean isReference = type.elem().isReference();
    context.setRef(1, isReference ? GoMap.valueRef(map, entry) : null);
    return isReference ? 0 : GoMap.valueWord(map, entry);
  }

  public static Chan makeChan(Context context, long capacity) {
    return Operations.newChan(capacity, context);
  }

  @Parks
  @Synchronizes
  public static boolean selectCases(
      Context context,
      @Untouched Slice channels,
      @Untouched Slice sends,
      @Untouched Slice words,
      @Untouched Slice refs,
      boolean hasDefault) {
    Select select = context.selects.begin();
    for (int i = 0; i < channels.length; i++) {
      Chan channel = (Chan) Slice.getRef(channels, i);
      if (Slice.getWord(sends, i, Element.U8) != 0) {
        select.addSend(channel, Slice.getWord(words, i, Element.I64), Slice.getRef(refs, i));
      } else {
        select.addReceive(channel);
      }
    }
    return select.run(hasDefault);
  }

  public static int selected(Context context) {
    int chosen = context.g.chosen();
    context.setWord(1, context.g.word);
    context.setRef(2, context.g.takeRef());
    context.setWord(3, context.g.ok());
    return chosen;
  }
}
