workspace(name = "rules_ods")
