package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.value.Str;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Carries one system call's arguments to the host, and what it writes back to the program. Each
 * parameter is one of these, and any pointer may be null:
 *
 * <ul>
 *   <li>{@code n}: a number
 *   <li>{@code fd}: a descriptor; {@code dir}: one that may be AT_FDCWD
 *   <li>{@code name}: a file's name within the {@code dir} before it; {@code path}: one within the
 *       working directory; {@code text}: any other string
 *   <li>{@code <N}, {@code >N}, {@code =N}: N bytes that the host reads, writes, or both
 *   <li>{@code in}: bytes that the host reads, as many as the next argument says; {@code address}:
 *       the same for a socket's address
 *   <li>{@code out}: room of the size that the next argument says, of which the result is filled
 *   <li>{@code sized}: room of the size that the next argument points to, which the host then sets;
 *       {@code peer}: the same for a socket's address
 * </ul>
 */
final class Request implements AutoCloseable {
  private final Arguments arguments;
  private final List<String> parameters;
  private final Scratch scratch = new Scratch();
  private final List<Descriptor> inUse = new ArrayList<>(2);
  private final long[] passed = new long[6];

  /** The room that the program has given, where the host writes. */
  private final long[] room = new long[6];

  private Request(Arguments arguments, List<String> parameters) {
    this.arguments = arguments;
    this.parameters = parameters;
    for (int i = 0; i < parameters.size(); i++) {
      passed[i] = arguments.word(i);
    }
  }

  static long make(SystemCall call, Arguments arguments) throws Refusal {
    return make(call, arguments, call.parameters);
  }

  static long make(SystemCall call, Arguments arguments, List<String> parameters) throws Refusal {
    try (Request request = new Request(arguments, parameters)) {
      for (int i = 0; i < parameters.size(); i++) {
        request.pass(i);
      }
      long result = call.make(request.passed);
      for (int i = 0; i < parameters.size() && result >= 0; i++) {
        if (request.room[i] > 0) {
          request.giveBack(i, result);
        }
      }
      return result;
    }
  }

  private void pass(int i) throws Refusal {
    switch (parameters.get(i)) {
      case "n" -> {}
      case "fd" -> passed[i] = use(arguments.descriptor(i));
      case "dir" -> passed[i] = directory(i);
      default -> passed[i] = arguments.isNull(i) ? 0 : pointer(i);
    }
  }

  private long use(Descriptor file) throws Refusal {
    Refusal.unless(file.acquireOnHost());
    inUse.add(file);
    return file.hostFd;
  }

  /** The host does not look at the directory of an absolute name. */
  private long directory(int i) throws Refusal {
    Str name = arguments.isNull(i + 1) ? Str.EMPTY : arguments.text(i + 1);
    if (name.length > 0 && Str.index(name, 0) == '/') {
      return Linux.AT_FDCWD;
    }
    return (int) arguments.word(i) == Linux.AT_FDCWD
        ? workingDirectory().hostFd()
        : use(arguments.descriptor(i));
  }

  private WorkingDirectory workingDirectory() {
    return WorkingDirectory.of(arguments.context);
  }

  private long pointer(int i) throws Refusal {
    String parameter = parameters.get(i);
    return switch (parameter) {
      case "text" -> scratch.text(arguments.text(i));
      case "name" -> scratch.text(Descriptors.of(arguments.context).hostName(arguments.text(i)));
      case "path" -> scratch.text(workingDirectory().resolve(arguments.text(i)));
      case "in" -> scratch.copyOf(arguments.load(i, arguments.word(i + 1)));
      case "address" -> {
        byte[] address = arguments.load(i, arguments.word(i + 1));
        address = UnixAddresses.toHost(arguments.context, address);
        passed[i + 1] = address.length;
        yield scratch.copyOf(address);
      }
      case "out" -> roomFor(i, arguments.word(i + 1));
      case "sized", "peer" -> {
        byte[] size = arguments.load(i + 1, Integer.BYTES);
        yield roomFor(i, ByteBuffer.wrap(size).order(ByteOrder.LITTLE_ENDIAN).getInt());
      }
      default -> {
        int length = Integer.parseInt(parameter, 1, parameter.length(), 10);
        room[i] = parameter.charAt(0) == '<' ? 0 : length;
        yield scratch.copyOf(arguments.load(i, length));
      }
    };
  }

  /** It begins as a copy, which proves that the program has that much. */
  private long roomFor(int i, long length) throws Refusal {
    room[i] = length;
    return scratch.copyOf(arguments.load(i, length));
  }

  private void giveBack(int i, long result) throws Refusal {
    String parameter = parameters.get(i);
    long length =
        switch (parameter) {
          case "out" -> result;
          case "sized", "peer" -> Scratch.intAt(passed[i + 1]);
          default -> room[i];
        };
    byte[] bytes = Scratch.bytesAt(passed[i], Math.min(length, room[i]));
    if (parameter.equals("peer")) {
      int hostsLength = bytes.length;
      bytes = UnixAddresses.toProgram(bytes);
      if (bytes.length < hostsLength) {
        passed[i + 1] = scratch.words(bytes.length);
        bytes = Arrays.copyOf(bytes, hostsLength);
      }
    }
    arguments.store(i, bytes);
  }

  @Override
  public void close() {
    scratch.close();
    for (Descriptor file : inUse) {
      file.release();
    }
  }
}
