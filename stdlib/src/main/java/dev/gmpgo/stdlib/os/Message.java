package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.value.Slice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What one call sends or receives on a socket: data, a peer's address, and control messages. */
final class Message {
  private static final int MSG_NOSIGNAL = 0x4000;
  private static final int MSG_CMSG_CLOEXEC = 0x40000000;
  private static final int SCM_RIGHTS = 1;
  private static final int SO_TYPE = 3;
  private static final int SOCK_STREAM = 1;
  private static final int CMSG_HEADER_BYTES = 16;

  // Where struct msghdr has what the host sets.
  private static final int NAME_LENGTH_OFFSET = 8;
  private static final int CONTROL_LENGTH_OFFSET = 40;
  private static final int FLAGS_OFFSET = 48;

  /** The most of a stream that is copied for one call, which may well take less. */
  private static final int MOST_BYTES_AT_ONCE = 256 * 1024;

  final @Nullable Slice data;
  final int flags;
  final @Nullable Slice address;

  // What a receive has found.
  int addressLength;
  int controlLength;
  int resultFlags;

  private final Context context;
  private final @Nullable Slice control;

  Message(
      Context context,
      @Nullable Slice data,
      int flags,
      @Nullable Slice address,
      @Nullable Slice control) {
    this.context = context;
    this.data = data;
    this.flags = flags;
    this.address = address;
    this.control = control;
  }

  long send(HostDescriptor socket, Scratch scratch) throws Refusal {
    int length = dataLength(socket, scratch);
    long bytes = scratch.copyOf(data, length);
    int how = flags | MSG_NOSIGNAL;
    if (address == null && control == null) {
      return SystemCall.SENDTO.make(socket.hostFd, bytes, length, how, 0, 0);
    }
    byte[] to = address == null ? new byte[0] : UnixAddresses.toHost(context, copyOf(address));
    byte[] extra = copyOf(control);
    mapRights(extra, number -> Descriptors.of(context).get(number).hostFd);
    long name = to.length == 0 ? 0 : scratch.copyOf(to);
    long vector = scratch.words(bytes, length);
    long header = scratch.words(name, to.length, vector, 1, scratch.copyOf(extra), extra.length, 0);
    return SystemCall.SENDMSG.make(socket.hostFd, header, how);
  }

  long receive(HostDescriptor socket, Scratch scratch) {
    int length = dataLength(socket, scratch);
    long bytes = scratch.reserve(length);
    if (address == null && control == null) {
      long count = SystemCall.RECVFROM.make(socket.hostFd, bytes, length, flags, 0, 0);
      return Scratch.deliver(count, bytes, data);
    }
    long name = scratch.reserve(Slice.len(address));
    long extra = scratch.reserve(Slice.len(control));
    long vector = scratch.words(bytes, length);
    long header = scratch.words(name, Slice.len(address), vector, 1, extra, Slice.len(control), 0);
    long count = SystemCall.RECVMSG.make(socket.hostFd, header, flags | MSG_CMSG_CLOEXEC);
    if (count >= 0) {
      int nameLength = Math.min(Scratch.intAt(header + NAME_LENGTH_OFFSET), Slice.len(address));
      setAddress(UnixAddresses.toProgram(Scratch.bytesAt(name, nameLength)));
      byte[] found = Scratch.bytesAt(extra, Scratch.intAt(header + CONTROL_LENGTH_OFFSET));
      mapRights(found, fd -> Descriptors.of(context).add(HostDescriptor.file(fd, 0)));
      controlLength = fill(control, found);
      resultFlags = Scratch.intAt(header + FLAGS_OFFSET) & (flags | ~MSG_CMSG_CLOEXEC);
    }
    return Scratch.deliver(count, bytes, data);
  }

  boolean hasControl() {
    return Slice.len(control) > 0;
  }

  void setAddress(byte[] bytes) {
    addressLength = fill(address, bytes);
  }

  /** A packet is never cut short, nor is what a call that waits is given. */
  private int dataLength(HostDescriptor socket, Scratch scratch) {
    if (Slice.len(data) <= MOST_BYTES_AT_ONCE || !socket.neverWaits()) {
      return Slice.len(data);
    }
    long type = scratch.words(0);
    long size = scratch.words(Integer.BYTES);
    SystemCall.GETSOCKOPT.make(socket.hostFd, Linux.SOL_SOCKET, SO_TYPE, type, size);
    return Scratch.intAt(type) == SOCK_STREAM ? MOST_BYTES_AT_ONCE : Slice.len(data);
  }

  /**
   * Replaces each descriptor that control messages pass, as the program's and the host's differ.
   */
  private static void mapRights(byte[] control, IntUnaryOperator translation) {
    ByteBuffer messages = ByteBuffer.wrap(control).order(ByteOrder.LITTLE_ENDIAN);
    int at = 0;
    while (control.length - at >= CMSG_HEADER_BYTES) {
      long length = messages.getLong(at);
      if (length < CMSG_HEADER_BYTES || length > control.length - at) {
        return; // The host refuses the whole.
      }
      if (messages.getInt(at + 8) == Linux.SOL_SOCKET && messages.getInt(at + 12) == SCM_RIGHTS) {
        for (int i = CMSG_HEADER_BYTES; i + Integer.BYTES <= length; i += Integer.BYTES) {
          messages.putInt(at + i, translation.applyAsInt(messages.getInt(at + i)));
        }
      }
      at += ((int) length + 7) & ~7;
    }
  }

  static byte[] copyOf(@Nullable Slice bytes) {
    return bytes == null
        ? new byte[0]
        : Arrays.copyOfRange(bytes.bytes(), bytes.offset, bytes.offset + bytes.length);
  }

  private static int fill(@Nullable Slice into, byte[] bytes) {
    int length = Math.min(bytes.length, Slice.len(into));
    if (into != null) {
      System.arraycopy(bytes, 0, into.bytes(), into.offset, length);
    }
    return length;
  }
}
