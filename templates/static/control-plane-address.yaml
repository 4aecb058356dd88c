addressRange: "${ADDRESS_RANGE}"
