package dev.gmpgo.vm.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads one record that an {@link Encoder} wrote. It relies on arguments being read in order. */
public final class Decoder {
  private final ByteBuffer bytes;
  private int offset;

  public Decoder(ByteBuffer bytes, int offset) {
    this.bytes = bytes;
    this.offset = offset;
  }

  public int number() {
    return (int) wideNumber();
  }

  public String text() {
    return new String(bytes(), UTF_8);
  }

  public byte[] bytes() {
    byte[] read = new byte[number()];
    bytes.get(offset, read);
    offset += read.length;
    return read;
  }

  Code code(String symbol) {
    return new Code(
        new Code.Header(symbol, text(), text(), signature(), flag()),
        text(),
        text(),
        number(),
        numbers(),
        constants(),
        number() - 1,
        number() - 1,
        openDefers(),
        accesses(),
        moves(),
        numbers(),
        numbers(),
        flag() ? new DebugDecoder(this).table() : null);
  }

  TypeDef definition(String symbol) {
    return new TypeDef(symbol, text(), text(), text(), type(), declaredMethods());
  }

  Datum datum() {
    int tag = number();
    return switch (tag) {
      case 'w' -> new Datum.Word(wideNumber());
      case '"' -> new Datum.Text(text());
      case '{' -> new Datum.Parts(number(), numbers(), data());
      case 'm' -> new Datum.Entries(data(), data());
      case 'g' -> new Datum.Alias(new Constant.Global(text(), type()));
      default -> throw new IllegalStateException("damaged archive: datum tag " + tag);
    };
  }

  private List<Datum> data() {
    List<Datum> data = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      data.add(datum());
    }
    return data;
  }

  private List<Constant> constants() {
    List<Constant> constants = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      constants.add(constant());
    }
    return constants;
  }

  Constant constant() {
    int tag = number();
    return switch (tag) {
      case 'w' -> new Constant.Word(wideNumber());
      case 'f' -> new Constant.Real(Double.longBitsToDouble(wideNumber()));
      case '"' -> new Constant.Text(text());
      case 't' -> new Constant.Type(type());
      case '{' -> new Constant.Shape(text());
      case 'g' -> new Constant.Global(text(), type());
      case 'c' -> new Constant.Callee(text(), signature());
      case 'i' -> new Constant.Indirect(signature());
      case '.' -> new Constant.Selector(text(), text(), signature());
      default -> throw new IllegalStateException("damaged archive: constant tag " + tag);
    };
  }

  public TypeDesc type() {
    int tag = number();
    return switch (tag) {
      case 'b' -> new TypeDesc.Basic(TypeKind.of(number()));
      case 'n' -> new TypeDesc.Named(text());
      case '*' -> new TypeDesc.Pointer(type());
      case '[' -> new TypeDesc.Slice(type());
      case 'a' -> new TypeDesc.Array(type(), wideNumber());
      case 'm' -> new TypeDesc.Map(type(), type());
      case 'c' -> new TypeDesc.Chan(TypeDesc.Direction.values()[number()], type());
      case 'f' -> new TypeDesc.Func(types(), types(), flag());
      case 's' -> new TypeDesc.Struct(fields());
      case 'i' -> new TypeDesc.Interface(methods());
      default -> throw new IllegalStateException("damaged archive: type tag " + tag);
    };
  }

  private List<TypeDesc> types() {
    List<TypeDesc> types = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      types.add(type());
    }
    return types;
  }

  private List<TypeDesc.Field> fields() {
    List<TypeDesc.Field> fields = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      fields.add(new TypeDesc.Field(text(), text(), type(), text(), flag()));
    }
    return fields;
  }

  private List<TypeDesc.Method> methods() {
    List<TypeDesc.Method> methods = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      methods.add(method());
    }
    return methods;
  }

  private List<TypeDef.Method> declaredMethods() {
    List<TypeDef.Method> methods = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      methods.add(new TypeDef.Method(method(), flag(), text()));
    }
    return methods;
  }

  private List<Code.Move> moves() {
    List<Code.Move> moves = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      moves.add(new Code.Move(number(), text(), number()));
    }
    return moves;
  }

  private List<OpenDefer> openDefers() {
    List<OpenDefer> all = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      all.add(new OpenDefer(number(), number() - 1, number() - 1));
    }
    return all;
  }

  private List<Code.Access> accesses() {
    List<Code.Access> accesses = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      accesses.add(new Code.Access(number(), text()));
    }
    return accesses;
  }

  private TypeDesc.Method method() {
    return new TypeDesc.Method(text(), text(), text(), (TypeDesc.Func) type());
  }

  public Signature signature() {
    String params = text();
    String results = text();
    String[] structs = new String[number()];
    for (int i = 0; i < structs.length; i++) {
      structs[i] = text();
    }
    return new Signature(params, results, List.of(structs));
  }

  public int[] numbers() {
    int[] values = new int[number()];
    for (int i = 0; i < values.length; i++) {
      values[i] = number();
    }
    return values;
  }

  boolean flag() {
    return number() != 0;
  }

  public long wideNumber() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes.get(offset++);
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
