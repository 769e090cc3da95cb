millilitres, sip = 250, 15
print(f"{millilitres // sip} sips")
