package poll

//gmpgo:natives os.SemaphoreNatives

func runtime_Semacquire(sema *uint32)
func runtime_Semrelease(sema *uint32)
