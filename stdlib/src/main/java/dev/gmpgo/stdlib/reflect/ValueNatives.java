package dev.gmpgo.stdlib.reflect;

import dev.gmpgo.runtime.Chan;
import dev.gmpgo.runtime.Select;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.ops.Operations;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import dev.gmpgo.vm.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * What package reflect does to values. A value of unknown type travels as a word and a reference,
 * of which its type uses one.
 */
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

  public static Object cloneAggregate(Type type, Object aggregate) {
    return Values.copy(aggregate, type);
  }

  public static long loadWord(Pointer address) {
    return address.getWord();
  }

  public static @Nullable Object loadRef(Pointer address) {
    return address.getRef();
  }

  public static void store(Type type, Object address, long word, @Nullable Object ref) {
    if (type.isAggregate) {
      Values.assign(address, ref, type);
    } else if (type.isReference()) {
      ((Pointer) address).setRef(ref);
    } else {
      ((Pointer) address).setWord(word);
    }
  }

  public static @Nullable Object fieldAddress(Type type, Struct struct, int i) {
    return type.fields().get(i).type().isAggregate ? struct.getRef(i) : new FieldPointer(struct, i);
  }

  public static int sliceLen(@Nullable Slice slice) {
    return Slice.len(slice);
  }

  public static int sliceCap(@Nullable Slice slice) {
    return Slice.cap(slice);
  }

  public static Object elementAddress(Type elem, @Nullable Slice slice, long i) {
    return elem.isAggregate
        ? Slice.aggregate(slice, i, elem)
        : Slice.address(slice, i, elem.element);
  }

  public static Slice makeSlice(Type elem, long length, long capacity) {
    return Slice.make(elem, length, capacity);
  }

  public static @Nullable Slice reslice(@Nullable Slice slice, long low, long high, long max) {
    return Slice.sliceFull(slice, low, high, max, false);
  }

  public static @Nullable Slice appendSlice(
      Type elem, @Nullable Slice slice, @Nullable Slice more) {
    return Slices.appendSlice(slice, more, elem);
  }

  public static int copySlice(Type elem, @Nullable Slice to, @Nullable Slice from) {
    return Slices.copy(to, from, elem);
  }

  public static void clearSlice(Type elem, @Nullable Slice slice) {
    Slices.clear(slice, elem);
  }

  public static GoMap makeMap(Type type, long sizeHint) {
    return new GoMap(type, sizeHint);
  }

  public static int mapLen(@Nullable GoMap map) {
    return GoMap.len(map);
  }

  public static int mapFind(Type type, @Nullable GoMap map, long keyWord, @Nullable Object keyRef) {
    return type.key().isReference()
        ? GoMap.findRef(map, keyRef, type)
        : GoMap.findWord(map, keyWord);
  }

  public static void mapPut(
      Type type,
      @Nullable GoMap map,
      long keyWord,
      @Nullable Object keyRef,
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

  public static void mapDelete(@Nullable GoMap map, long entry) {
    GoMap.delete(map, entry);
  }

  public static void mapClear(@Nullable GoMap map) {
    GoMap.clear(map);
  }

  public static GoMap.Iterator mapIterate(Context context, @Nullable GoMap map) {
    return new GoMap.Iterator(map, context.m.random());
  }

  public static int mapNext(GoMap.Iterator iterator) {
    return iterator.next();
  }

  public static long mapKey(Context context, Type type, GoMap map, long entry) {
    boolean isReference = type.key().isReference();
    context.setRef(1, isReference ? GoMap.keyRef(map, entry) : null);
    return isReference ? 0 : GoMap.keyWord(map, entry);
  }

  public static long mapValue(Context context, Type type, GoMap map, long entry) {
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
      Context context, Slice channels, Slice sends, Slice words, Slice refs, boolean hasDefault) {
    Select select = context.m.select();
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
