package dev.gmpgo.vm.translate;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.DeferList;
import dev.gmpgo.vm.helper.ElementAccess;
import dev.gmpgo.vm.helper.Shortcuts;
import dev.gmpgo.vm.link.TypeCases;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Stepper;
import dev.gmpgo.vm.ops.Operations;
import dev.gmpgo.vm.value.Complex;
import dev.gmpgo.vm.value.Equality;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Slices;
import dev.gmpgo.vm.value.Str;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the Java methods that translated code calls. The one for an instruction takes its operands,
 * then any of its immediates, and then the context if it needs it.
 */
final class Helpers {
  private final Map<String, Helper> found = new ConcurrentHashMap<>();

  /** The one public method of this name that {@code owner} declares. */
  Helper find(Class<?> owner, String name) {
    String key = owner.getName().concat(name);
    Helper helper = found.get(key);
    if (helper == null) {
      helper = new Helper(declared(owner, name));
      found.put(key, helper);
    }
    return helper;
  }

  /** The method that does all of an instruction, for those that {@link ValueTranslator} leaves. */
  Helper forInstruction(int op) {
    return switch (op) {
      case Op.CLOSURE -> find(Shortcuts.class, "closure");
      case Op.CLOSURE_ENV -> find(Shortcuts.class, "environment");
      case Op.GO -> find(Operations.class, "go");
      case Op.DEFER_PUSH -> find(DeferList.class, "push");
      case Op.DEFER_PENDING -> find(DeferList.class, "pending");
      case Op.DEFER_POP -> find(DeferList.class, "pop");

      case Op.DIV_I -> find(Numbers.class, "divide");
      case Op.DIV_U -> find(Numbers.class, "divideUnsigned");
      case Op.REM_I -> find(Numbers.class, "remainder");
      case Op.REM_U -> find(Numbers.class, "remainderUnsigned");
      case Op.SHL -> find(Numbers.class, "shiftLeft");
      case Op.SHR_I -> find(Numbers.class, "shiftRight");
      case Op.SHR_U -> find(Numbers.class, "shiftRightUnsigned");
      case Op.CHECK_SHIFT -> find(Numbers.class, "checkShift");
      case Op.MIN_F -> find(Shortcuts.class, "min");
      case Op.MAX_F -> find(Shortcuts.class, "max");
      case Op.U64_TO_F64 -> find(Numbers.class, "unsignedToFloat64");
      case Op.U64_TO_F32 -> find(Numbers.class, "unsignedToFloat32");
      case Op.F_TO_I64 -> find(Numbers.class, "toInt64");
      case Op.F_TO_U64 -> find(Numbers.class, "toUint64");
      case Op.F_TO_I32 -> find(Numbers.class, "toInt32");

      case Op.COMPLEX -> find(Shortcuts.class, "complex");
      case Op.REAL -> find(Complex.class, "real");
      case Op.IMAG -> find(Complex.class, "imag");
      case Op.ADD_C -> find(Complex.class, "add");
      case Op.SUB_C -> find(Complex.class, "subtract");
      case Op.MUL_C -> find(Complex.class, "multiply");
      case Op.DIV_C -> find(Complex.class, "divide");
      case Op.NEG_C -> find(Complex.class, "negate");
      case Op.ROUND_C64 -> find(Complex.class, "roundTo64");

      case Op.STR_CONCAT -> find(Str.class, "concat");
      case Op.STR_EQ -> find(Str.class, "equal");
      case Op.STR_COMPARE -> find(Str.class, "compare");
      case Op.STR_DECODE -> find(Runes.class, "decode");
      case Op.STR_OF_RUNE -> find(Runes.class, "toString");
      case Op.STR_OF_RUNES -> find(Runes.class, "join");
      case Op.STR_TO_BYTES -> find(Str.class, "toBytes");
      case Op.STR_TO_RUNES -> find(Runes.class, "split");

      case Op.EQUAL -> find(Equality.class, "equal");
      case Op.ADDRESS -> find(Addresses.class, "number");
      case Op.FIELD_ADDR -> find(Shortcuts.class, "fieldAddress");
      case Op.GLOBAL -> find(Shortcuts.class, "global");
      case Op.PTR_GET_W, Op.PTR_GET_F -> find(Pointer.class, "getWord");
      case Op.PTR_SET_W, Op.PTR_SET_F -> find(Pointer.class, "setWord");

      case Op.CHECK_UNSIGNED -> find(Slice.class, "checkUnsigned");
      case Op.SLICE_FULL -> find(Slice.class, "sliceFull");
      case Op.SLICE_TO_ARRAY -> find(Slice.class, "toArrayPointer");
      case Op.ELEM_ADDR -> find(Slice.class, "address");
      case Op.CLEAR -> find(Slices.class, "clear");

      case Op.MAKE_MAP -> find(Shortcuts.class, "makeMap");
      case Op.MAP_LEN -> find(GoMap.class, "len");
      case Op.MAP_FIND_W -> find(GoMap.class, "findWord");
      case Op.MAP_FIND_R -> find(GoMap.class, "findRef");
      case Op.MAP_INSERT_W -> find(GoMap.class, "insertWord");
      case Op.MAP_INSERT_R -> find(GoMap.class, "insertRef");
      case Op.MAP_KEY_W -> find(GoMap.class, "keyWord");
      case Op.MAP_KEY_R -> find(GoMap.class, "keyRef");
      case Op.MAP_VALUE_W -> find(GoMap.class, "valueWord");
      case Op.MAP_VALUE_R -> find(GoMap.class, "valueRef");
      case Op.MAP_STORE_W -> find(GoMap.class, "storeWord");
      case Op.MAP_STORE_R -> find(GoMap.class, "storeRef");
      case Op.MAP_DELETE -> find(GoMap.class, "delete");
      case Op.MAP_CLEAR -> find(GoMap.class, "clear");
      case Op.MAP_ITERATE -> find(Operations.class, "iterate");
      case Op.MAP_NEXT -> find(GoMap.Iterator.class, "next");

      case Op.BOX_W -> find(Shortcuts.class, "boxWord");
      case Op.BOX_R -> find(Shortcuts.class, "boxRef");
      case Op.IS_TYPE -> find(Iface.class, "is");
      case Op.TYPE_CASE -> find(TypeCases.class, "first");
      case Op.ASSERT -> find(Iface.class, "assertType");

      case Op.MAKE_CHAN -> find(Operations.class, "makeChan");
      case Op.CHAN_LEN -> find(Chan.class, "len");
      case Op.CHAN_CAP -> find(Chan.class, "cap");
      case Op.CLOSE -> find(Operations.class, "close");
      case Op.SEND_W -> find(Operations.class, "sendWord");
      case Op.SEND_R -> find(Operations.class, "sendRef");
      case Op.RECV -> find(Operations.class, "receive");
      case Op.SELECT -> find(Operations.class, "select");
      case Op.SENT -> find(Shortcuts.class, "sent");
      case Op.STATEMENT -> find(Stepper.class, "count");
      case Op.RECEIVED_OK -> find(Shortcuts.class, "receivedOk");
      case Op.RECEIVED_W -> find(Shortcuts.class, "receivedWord");
      case Op.RECEIVED_R -> find(Shortcuts.class, "receivedRef");
      case Op.CASE_RECV -> find(Operations.class, "caseReceive");
      case Op.CASE_SEND_W -> find(Operations.class, "caseSendWord");
      case Op.CASE_SEND_R -> find(Operations.class, "caseSendRef");
      case Op.SELECTED -> find(Shortcuts.class, "selected");
      default -> throw new UnsupportedOperationException(Op.describe(op).name());
    };
  }

  Helper elementReader(String verb, Element element) {
    return find(ElementAccess.class, verb.concat(element.name()));
  }

  /** A store needs no sign. */
  Helper elementWriter(String verb, Element element) {
    return find(ElementAccess.class, verb.concat(element.name().replace('U', 'I')));
  }

  Helper ofContext(String name) {
    return find(Context.class, name);
  }

  private static Method declared(Class<?> owner, String name) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name) && Modifier.isPublic(method.getModifiers())) {
        return method;
      }
    }
    throw new IllegalArgumentException(owner + " has no method " + name);
  }
}
