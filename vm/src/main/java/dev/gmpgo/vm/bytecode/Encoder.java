package dev.gmpgo.vm.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;

/** Writes records, such as those of an {@link Archive}. {@link Decoder} mirrors it. */
public final class Encoder {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  int size() {
    return out.size();
  }

  public byte[] toByteArray() {
    return out.toByteArray();
  }

  /** Seven bits to a byte, low bits first. */
  public Encoder number(long value) {
    long rest = value;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      out.write((int) rest | 0x80);
    }
    out.write((int) rest);
    return this;
  }

  public Encoder text(String text) {
    return bytes(text.getBytes(UTF_8));
  }

  public Encoder bytes(byte[] bytes) {
    number(bytes.length);
    out.writeBytes(bytes);
    return this;
  }

  void code(Code code) {
    Code.Header header = code.header;
    text(header.name()).text(header.file()).signature(header.signature()).flag(header.wrapper());
    text(code.nativeMethod).text(code.locals).number(code.slots).numbers(code.instructions);
    number(code.constants.size());
    code.constants.forEach(this::constant);
    number(code.deferLocal + 1L).number(code.recoverPc + 1L).number(code.openDefers.size());
    for (OpenDefer open : code.openDefers) {
      number(open.firstLocal()).number(open.callee() + 1L).number(open.shape() + 1L);
    }
    number(code.accesses.size());
    code.accesses.forEach(access -> number(access.pc()).text(access.name()));
    number(code.moves.size());
    code.moves.forEach(move -> number(move.from()).text(move.file()).number(move.line()));
    numbers(code.linePcs).numbers(code.lines).flag(code.debugTable != null);
    if (code.debugTable != null) {
      new DebugEncoder(this).table(code.debugTable);
    }
  }

  void definition(TypeDef type) {
    text(type.pkgPath()).text(type.pkgName()).text(type.name()).type(type.underlying());
    number(type.methods().size());
    for (TypeDef.Method method : type.methods()) {
      method(method.signature()).flag(method.pointerReceiver()).text(method.function());
    }
  }

  void datum(Datum datum) {
    if (datum instanceof Datum.Word word) {
      number('w').number(word.value());
    } else if (datum instanceof Datum.Text text) {
      number('"').text(text.bytes());
    } else if (datum instanceof Datum.Parts parts) {
      number('{').number(parts.length()).numbers(parts.indexes()).data(parts.values());
    } else if (datum instanceof Datum.Entries entries) {
      number('m').data(entries.keys()).data(entries.values());
    } else if (datum instanceof Datum.Alias alias) {
      number('g').text(alias.variable().symbol()).type(alias.variable().type());
    }
  }

  private Encoder data(List<Datum> data) {
    number(data.size());
    data.forEach(this::datum);
    return this;
  }

  void constant(Constant constant) {
    if (constant instanceof Constant.Word word) {
      number('w').number(word.value());
    } else if (constant instanceof Constant.Real real) {
      number('f').number(Double.doubleToRawLongBits(real.value()));
    } else if (constant instanceof Constant.Text text) {
      number('"').text(text.bytes());
    } else if (constant instanceof Constant.Type type) {
      number('t').type(type.type());
    } else if (constant instanceof Constant.Shape shape) {
      number('{').text(shape.kinds());
    } else if (constant instanceof Constant.Global global) {
      number('g').text(global.symbol()).type(global.type());
    } else if (constant instanceof Constant.Callee callee) {
      number('c').text(callee.symbol()).signature(callee.signature());
    } else if (constant instanceof Constant.Indirect indirect) {
      number('i').signature(indirect.signature());
    } else if (constant instanceof Constant.Selector selector) {
      number('.').text(selector.name()).text(selector.pkgPath()).signature(selector.signature());
    }
  }

  public Encoder type(TypeDesc type) {
    if (type instanceof TypeDesc.Basic basic) {
      number('b').number(basic.kind().ordinal());
    } else if (type instanceof TypeDesc.Named named) {
      number('n').text(named.symbol());
    } else if (type instanceof TypeDesc.Pointer pointer) {
      number('*').type(pointer.elem());
    } else if (type instanceof TypeDesc.Slice slice) {
      number('[').type(slice.elem());
    } else if (type instanceof TypeDesc.Array array) {
      number('a').type(array.elem()).number(array.length());
    } else if (type instanceof TypeDesc.Map map) {
      number('m').type(map.key()).type(map.elem());
    } else if (type instanceof TypeDesc.Chan chan) {
      number('c').number(chan.direction().ordinal()).type(chan.elem());
    } else if (type instanceof TypeDesc.Func func) {
      number('f').types(func.params()).types(func.results()).flag(func.variadic());
    } else if (type instanceof TypeDesc.Struct struct) {
      number('s').number(struct.fields().size());
      for (TypeDesc.Field field : struct.fields()) {
        text(field.name()).text(field.pkgPath()).type(field.type());
        text(field.tag()).flag(field.embedded());
      }
    } else if (type instanceof TypeDesc.Interface iface) {
      number('i').number(iface.methods().size());
      iface.methods().forEach(this::method);
    }
    return this;
  }

  private Encoder types(List<TypeDesc> types) {
    number(types.size());
    types.forEach(this::type);
    return this;
  }

  private Encoder method(TypeDesc.Method method) {
    return text(method.name()).text(method.pkgPath()).text(method.pkgName()).type(method.type());
  }

  public Encoder signature(Signature signature) {
    text(signature.params()).text(signature.results()).number(signature.structs().size());
    for (String struct : signature.structs()) {
      text(struct);
    }
    return this;
  }

  public Encoder numbers(int[] values) {
    number(values.length);
    for (int value : values) {
      number(Integer.toUnsignedLong(value));
    }
    return this;
  }

  Encoder flag(boolean value) {
    return number(value ? 1 : 0);
  }
}
