package dev.gmpgo.stdlib.world;

/** The error numbers that the world gives. */
public enum Fault {
  EPERM(1),
  ENOENT(2),
  ENXIO(6),
  EBADF(9),
  EAGAIN(11),
  EACCES(13),
  EBUSY(16),
  EEXIST(17),
  EXDEV(18),
  ENOTDIR(20),
  EISDIR(21),
  EINVAL(22),
  ENOSPC(28),
  ESPIPE(29),
  EROFS(30),
  EPIPE(32),
  ENAMETOOLONG(36),
  ENOTEMPTY(39),
  ELOOP(40),
  EDESTADDRREQ(89),
  EMSGSIZE(90),
  EPROTOTYPE(91),
  ENOPROTOOPT(92),
  EPROTONOSUPPORT(93),
  EOPNOTSUPP(95),
  EADDRINUSE(98),
  ENETUNREACH(101),
  ECONNRESET(104),
  EISCONN(106),
  ENOTCONN(107),
  ECONNREFUSED(111),
  EINPROGRESS(115);

  final int number;

  Fault(int number) {
    this.number = number;
  }

  public Failure failure() {
    return new Failure(number);
  }

  void when(boolean condition) throws Failure {
    if (condition) {
      throw failure();
    }
  }
}
