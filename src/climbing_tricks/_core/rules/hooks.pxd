cpdef expect(rule, value, kind)
